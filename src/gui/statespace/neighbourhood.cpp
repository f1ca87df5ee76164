#include "gui/statespace/neighbourhood.h"

#include "gui/statespace/route_marks.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "text/message.h"

#include <QMouseEvent>
#include <QPainter>

namespace statewalk::gui {
namespace {
constexpr double arrowWidth = 22;
constexpr double padding = 8;
constexpr double widestCell = 190;
constexpr std::size_t mostNeighbours = 28; // more would be too small to tell apart
constexpr std::size_t neighboursOfACrowd = 7;
} // namespace

Neighbourhood::Neighbourhood() {
    setAccessibleName(tr("The states one move away"));
    setMinimumHeight(140);
    offerAsPicture(this, tr("Neighbouring states"));
    setMouseTracking(true);
}

void Neighbourhood::display(const SpaceLayoutPtr& spaceLayout, const Overlay& overlay) {
    if (std::exchange(spaceLayout_, spaceLayout) != spaceLayout)
        miniature_ = std::make_unique<Miniature>(spaceLayout->puzzle->stage());
    focus_ = overlay.focus;
    cameFrom_ = overlay.cameFrom;
    searching_ = overlay.searching;
    steps_ = spaceLayout->puzzle->stepsFrom(focus_);
    unshown_ = steps_.size() > mostNeighbours ? steps_.size() - neighboursOfACrowd : 0;
    if (unshown_ > 0) keepTheMostUseful();
    update();
}

/// The way back, and then the states with the fewest moves to go.
void Neighbourhood::keepTheMostUseful() {
    std::vector<std::pair<int, std::size_t>> ranked;
    for (const Step& step : steps_) {
        const int toGo =
            spaceLayout_->movesToGoal(step.state).value_or(std::numeric_limits<int>::max());
        ranked.emplace_back(step.state == cameFrom_ ? -1 : toGo, ranked.size());
    }
    std::ranges::partial_sort(ranked, ranked.begin() + neighboursOfACrowd);
    std::vector<Step> kept(neighboursOfACrowd);
    for (std::size_t i = 0; i < kept.size(); ++i)
        kept[i] = steps_[ranked[i].second];
    steps_ = std::move(kept);
}

int Neighbourhood::cellCount() const {
    return static_cast<int>(steps_.size()) + (unshown_ > 0 ? 1 : 0);
}

/// The state itself takes one more column, at the left.
QSizeF Neighbourhood::cellSize(int columns) const {
    const int rows = std::max(1, (cellCount() + columns - 1) / columns);
    const double across = std::min((width() - arrowWidth) / (columns + 1), widestCell);
    const double picture = (across - 2 * padding) / miniature_->aspect(focus_);
    return {across, std::min(1.0 * height() / rows, picture + 2 * padding + captionHeight())};
}

int Neighbourhood::bestColumns() const {
    const auto pictureHeight = [this](int columns) { return cellSize(columns).height(); };
    int best = 1;
    for (int columns = 2; columns <= cellCount(); ++columns)
        if (pictureHeight(columns) >= pictureHeight(best)) best = columns;
    return best;
}

QRectF Neighbourhood::homeCell() const {
    const int columns = bestColumns();
    const QSizeF size = cellSize(columns);
    const double left = (width() - arrowWidth - (columns + 1) * size.width()) / 2;
    return {{left, (height() - size.height()) / 2}, size};
}

QRectF Neighbourhood::cellOf(int neighbour) const {
    const int columns = bestColumns();
    const int lastRow = (cellCount() - 1) / columns;
    const int row = neighbour / columns;
    const QRectF home = homeCell();
    return home.translated(arrowWidth + (1 + neighbour % columns) * home.width(),
                           (row - lastRow / 2.0) * home.height());
}

QPen Neighbourhood::edgeFor(State state) const {
    if (state == focus_) return {searching_ ? theme().text : theme().warning, 2};
    const auto there = spaceLayout_->movesToGoal(state);
    if (there && there < spaceLayout_->movesToGoal(focus_)) return shortestPen(2.5);
    return {theme().line, 1};
}

void Neighbourhood::paintCell(QPainter& painter, const QRectF& cell, State state,
                              const QString& title) const {
    const QRectF frame = cell.adjusted(3, 3, -3, -3);
    painter.setBrush(Qt::NoBrush);
    if (state == cameFrom_) {
        painter.setPen(routePen(5));
        painter.drawRoundedRect(frame, 8, 8);
    }
    painter.setPen(edgeFor(state));
    painter.drawRoundedRect(frame, 8, 8);

    const QRectF inside = cell.adjusted(padding, padding, -padding, -padding);
    miniature_->paint(painter, state, inside.adjusted(0, 0, 0, -captionHeight()));
    const auto paintLine = [&](const QString& text, int linesBelow, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(inside.adjusted(-4, 0, 4, -linesBelow * fontMetrics().height()),
                         Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(text, Qt::ElideRight, qRound(frame.width())));
    };
    paintLine(title, 1, theme().text);
    if (const auto moves = spaceLayout_->movesToGoal(state))
        paintLine(tr("%1 to go").arg(toQt(writeCount(*moves))), 0, theme().quietText);
    else if (spaceLayout_->graph)
        paintLine(tr("no way"), 0, theme().quietText);
    else
        paintLine(tr("at least %1 to go")
                      .arg(toQt(writeNumber(spaceLayout_->puzzle->heuristic().estimate(state)))),
                  0, theme().quietText);
}

void Neighbourhood::paintEvent(QPaintEvent* /*event*/) {
    if (!spaceLayout_) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF home = homeCell();
    paintCell(painter, home, focus_, searching_ ? tr("Search is here") : tr("You are here"));
    if (steps_.empty()) return;
    const QPointF tip(home.right() + arrowWidth - 6, home.center().y());
    painter.setPen(QPen(theme().quietText, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QList<QPointF>{tip - QPointF(8, 8), tip, tip - QPointF(8, -8)});
    for (int i = 0; const Step& step : steps_)
        paintCell(painter, cellOf(i++), step.state,
                  toQt(spaceLayout_->puzzle->describeMove(focus_, step.move)));
    if (unshown_ == 0) return;
    painter.setPen(theme().quietText);
    painter.drawText(cellOf(cellCount() - 1), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("and %1 more, in the list").arg(toQt(writeCount(unshown_))));
}

std::optional<State> Neighbourhood::stateAt(QPointF pixel) const {
    for (int i = 0; const Step& step : steps_)
        if (cellOf(i++).contains(pixel)) return step.state;
    return {};
}

void Neighbourhood::mouseMoveEvent(QMouseEvent* event) {
    setCursor(stateAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Neighbourhood::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto state = stateAt(event->position()); state && event->button() == Qt::LeftButton)
        emit stateClicked(*state);
}

} // namespace statewalk::gui
