#include "gui/statespace/neighbourhood.h"

#include "gui/statespace/route_marks.h"
#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "text/message.h"

#include "paint/typeface.h"
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <limits>

namespace statewalk::gui {
namespace {
constexpr double arrowWidth = 34;
constexpr double cellPadding = 9;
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
    if (std::exchange(spaceLayout_, spaceLayout) != spaceLayout) {
        miniature_ = std::make_unique<Miniature>(spaceLayout->puzzle->stage());
        if (!spaceLayout->graph) heuristic_ = spaceLayout->puzzle->heuristic();
    }
    focus_ = overlay.focus;
    cameFrom_ = overlay.cameFrom;
    searching_ = overlay.searching;
    hints_ = overlay.hints;
    // An estimate of 0 says nothing, and is also what Prolog's estimate is until it has come.
    if (!spaceLayout->graph && toGo(focus_) == 0 && !spaceLayout->puzzle->isGoal(focus_))
        hints_ = false;
    steps_ = spaceLayout->puzzle->stepsFrom(focus_);
    unshown_ = steps_.size() > mostNeighbours ? steps_.size() - neighboursOfACrowd : 0;
    if (unshown_ > 0) keepTheMostUseful();
    const auto others = std::ranges::stable_partition(
        steps_, [this](const Step& step) { return cheaper(toGo(step.state), toGo(focus_)); });
    onTheRight_ =
        static_cast<int>(hints_ ? others.begin() - steps_.begin() : std::ssize(steps_) / 2);
    update();
}

double Neighbourhood::toGo(State state) const {
    if (!hints_) return 0;
    if (!spaceLayout_->graph && !spaceLayout_->impossible) return heuristic_.estimate(state);
    return spaceLayout_->costToGoal(state).value_or(std::numeric_limits<double>::infinity());
}

/// The way back, and then the states that are nearest the goal.
void Neighbourhood::keepTheMostUseful() {
    std::vector<std::pair<double, std::size_t>> ranked;
    ranked.reserve(steps_.size());
    for (const Step& step : steps_)
        ranked.emplace_back(step.state == cameFrom_ ? -1 : toGo(step.state), ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + neighboursOfACrowd);
    std::vector<Step> kept(neighboursOfACrowd);
    for (std::size_t i = 0; i < kept.size(); ++i)
        kept[i] = steps_[ranked[i].second];
    steps_ = std::move(kept);
}

QFont Neighbourhood::labels() const {
    return labelFont(parentWidget()->size());
}

double Neighbourhood::lineHeight() const {
    return QFontMetricsF(labels()).height();
}

int Neighbourhood::countOn(Side side) const {
    return side == Right ? onTheRight_ : static_cast<int>(steps_.size()) - onTheRight_;
}

/// It stands right of the middle, because most moves lead away from the goal.
QRectF Neighbourhood::homeCell() const {
    const double frame = 2 * cellPadding + 2 * lineHeight();
    const double aspect = miniature_->aspect(focus_);
    const double picture = std::min(0.23 * width() / aspect, height() - lineHeight() - frame - 6);
    QRectF cell(0, 0, std::max(picture * aspect + 2 * cellPadding, 6 * lineHeight()),
                picture + frame);
    cell.moveCenter({width() * (hints_ ? 0.56 : 0.5), (height() + lineHeight()) / 2});
    return cell;
}

QRectF Neighbourhood::areaOf(Side side) const {
    QRectF area = QRectF(rect()).adjusted(0, lineHeight() + 2, 0, -2);
    if (side == Left)
        area.setRight(homeCell().left() - arrowWidth);
    else
        area.setLeft(homeCell().right() + arrowWidth);
    return area;
}

QSizeF Neighbourhood::cellSize(Side side, int columns) const {
    const int rows = (countOn(side) + columns - 1) / columns;
    const double across = std::min(areaOf(side).width() / columns, 0.9 * homeCell().width());
    const double picture = (across - 2 * cellPadding) / miniature_->aspect(focus_);
    return {across,
            std::min(areaOf(side).height() / rows, picture + 2 * cellPadding + 2 * lineHeight())};
}

QRectF Neighbourhood::cellOf(int neighbour) const {
    const Side side = neighbour < onTheRight_ ? Right : Left;
    const int index = side == Right ? neighbour : neighbour - onTheRight_;
    int columns = 1;
    for (int other = 2; other <= countOn(side); ++other)
        if (cellSize(side, other).height() > cellSize(side, columns).height()) columns = other;
    const int row = index / columns;
    const int lastRow = (countOn(side) - 1) / columns;
    QRectF cell({}, cellSize(side, columns));
    const double nearEdge = side == Right ? areaOf(side).left() : areaOf(side).right();
    cell.moveCenter({nearEdge + (index % columns + 0.5) * cell.width() * static_cast<int>(side),
                     areaOf(side).center().y() + (row - lastRow / 2.0) * cell.height()});
    return cell;
}

QString Neighbourhood::headingOf(Side side) const {
    if (side == Left && unshown_ > 0) return tr("%L1 more moves are in the list").arg(unshown_);
    if (!hints_) return tr("One move away");
    if (!spaceLayout_->graph && !spaceLayout_->impossible)
        return side == Right ? tr("Looks nearer") : tr("Looks no nearer");
    if (side == Right) return tr("Nearer the goal");
    const bool allFurther =
        std::all_of(steps_.begin() + onTheRight_, steps_.end(),
                    [this](const Step& step) { return cheaper(toGo(focus_), toGo(step.state)); });
    return allFurther ? tr("Further from the goal") : tr("No nearer the goal");
}

QString Neighbourhood::captionOf(State state) const {
    if (!hints_) return {};
    if (spaceLayout_->puzzle->isGoal(state)) return tr("The goal");
    if (std::isinf(toGo(state))) return tr("Impossible");
    const QString figure =
        toQt(spaceLayout_->puzzle->costsAreEqual() ? writeCount(toGo(state))
                                                   : writeRounded(toGo(state), 2));
    if (!spaceLayout_->graph && toGo(state) == 0) return {};
    if (!spaceLayout_->graph)
        return (heuristic_.admissible ? tr("%1+ to go") : tr("≈%1 to go")).arg(figure);
    return (spaceLayout_->puzzle->costsAreEqual() ? tr("%1 away") : tr("%1 to pay")).arg(figure);
}

void Neighbourhood::paintCell(QPainter& painter, const QRectF& cell, State state,
                              const QString& title, const QPen& edge) const {
    const QRectF frame = cell.adjusted(3, 3, -3, -3);
    painter.setBrush(edge.width() > 1 ? blend(theme().card, edge.color(), 0.08) : theme().card);
    painter.setPen(state == cameFrom_ ? routePen(5) : edge);
    painter.drawRoundedRect(frame, 10, 10);

    // The words shrink with a small cell, so that they leave room for the board.
    QFont font = labels();
    const double fits =
        std::min({1.0, (frame.width() - 6) / QFontMetricsF(font).horizontalAdvance(title),
                  cell.height() / 5 / lineHeight()});
    font.setPixelSize(std::max(9, static_cast<int>(font.pixelSize() * fits)));
    painter.setFont(font);
    const int line = painter.fontMetrics().height();
    const QRectF inside = cell.adjusted(cellPadding, cellPadding, -cellPadding, -cellPadding + 2);
    miniature_->paint(painter, state, inside.adjusted(0, 0, 0, -2 * line - 2));
    const auto paintLine = [&](const QString& text, int linesBelow, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(
            inside.adjusted(-6, 0, 6, -linesBelow * line), Qt::AlignHCenter | Qt::AlignBottom,
            painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(frame.width())));
    };
    paintLine(title, 1, theme().text);
    paintLine(captionOf(state), 0, edge.width() > 1 ? edge.color() : theme().quietText);
}

void Neighbourhood::paintSide(QPainter& painter, Side side) const {
    if (countOn(side) == 0) return;
    const bool nearer = hints_ && side == Right;
    const QColor colour = nearer ? theme().good : theme().quietText;
    QRectF all;
    const int first = side == Right ? 0 : onTheRight_;
    for (int i = first; i < first + countOn(side); ++i) {
        all |= cellOf(i);
        paintCell(painter, cellOf(i), steps_[i].state,
                  toQt(spaceLayout_->puzzle->describeMove(focus_, steps_[i].move)),
                  nearer ? QPen(colour, 2) : QPen(theme().line, 1));
    }
    const QRectF home = homeCell();
    const QPointF tail(side == Right ? home.right() + 3 : home.left() - 3, home.center().y());
    QList<QLineF> arrow{{tail, tail + QPointF((arrowWidth - 8) * static_cast<int>(side), 0)}};
    addArrowhead(arrow, QLineF(arrow.first()), 11);
    painter.setPen(QPen(colour, nearer ? 4 : 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(arrow);

    painter.setFont(labels());
    const double half = painter.fontMetrics().horizontalAdvance(headingOf(side)) / 2.0;
    const double middle = std::max(half, std::min(all.center().x(), width() - half));
    painter.drawText(QPointF(middle - half, all.top() - 4), headingOf(side));
}

void Neighbourhood::paintEvent(QPaintEvent* /*event*/) {
    if (!spaceLayout_) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCell(painter, homeCell(), focus_,
              searching_ ? tr("The search is here") : tr("You are here"),
              QPen(searching_ ? theme().text : theme().warning, 3));
    paintSide(painter, Left);
    paintSide(painter, Right);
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
