#include "gui/statespace/layer_chart.h"

#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "text/message.h"

#include "gui/statespace/route_marks.h"
#include "paint/typeface.h"
#include <QMouseEvent>
#include <QPainter>

namespace statewalk::gui {
namespace {
constexpr int mostBars = 36;
}

LayerChart::LayerChart() {
    setAccessibleName(tr("States by their distance from the goal"));
    setMinimumHeight(140);
    offerAsPicture(this, tr("Chart of distances"));
    setMouseTracking(true);
}

void LayerChart::display(const SpaceLayout& spaceLayout, const Overlay& overlay) {
    const std::vector<int>& layers = spaceLayout.graph->layers();
    const int count = static_cast<int>(layers.size());
    layersPerBar_ = std::max(1, (count + mostBars - 1) / mostBars);
    bars_.assign((count + layersPerBar_ - 1) / layersPerBar_, {});
    for (int layer = 0; layer < count; ++layer)
        bars_[layer / layersPerBar_].states += layers[layer];
    for (int node = 0; node < std::ssize(overlay.roles); ++node)
        if (overlay.roles[node] != Role::Unborn)
            if (const auto layer = spaceLayout.graph->movesToGoal(node))
                ++bars_[*layer / layersPerBar_].reached;
    if (pointedAt_ >= std::ssize(bars_)) pointedAt_.reset();
    marked_ = overlay.hints ? spaceLayout.movesToGoal(overlay.focus) : std::nullopt;
    distance_ = marked_.value_or(0);
    if (marked_) *marked_ /= layersPerBar_;
    searching_ = overlay.searching;
    update();
}

QString LayerChart::describe(int bar) const {
    const int nearest = bar * layersPerBar_;
    const QString distance =
        layersPerBar_ == 1 ? toQt(sayMoves(nearest))
                           : tr("%L1 to %L2 moves").arg(nearest).arg(nearest + layersPerBar_ - 1);
    if (searching_)
        return tr("%1 away: reached %L2 of %L3")
            .arg(distance)
            .arg(bars_[bar].reached)
            .arg(bars_[bar].states);
    return (bars_[bar].states == 1 ? tr("%1 away: %L2 state") : tr("%1 away: %L2 states"))
        .arg(distance)
        .arg(bars_[bar].states);
}

int LayerChart::tallestBar() const {
    return static_cast<int>(std::ranges::max_element(bars_, {}, &Bar::states) - bars_.begin());
}

QRectF LayerChart::plot() const {
    const double line = QFontMetricsF(labelFont(parentWidget()->size())).height();
    return QRectF(rect()).adjusted(6, 1.5 * line, -line, -2 * line - 16);
}

QRectF LayerChart::slotOf(int bar) const {
    const QRectF all = plot();
    const double width = all.width() / bars_.size();
    return {all.right() - (bar + 1) * width, all.top(), width, all.height()};
}

QRectF LayerChart::boxOf(int bar, int count) const {
    const QRectF slot = slotOf(bar);
    const double share = 1.0 * count / bars_[tallestBar()].states;
    const double height = count == 0 ? 0 : std::max(2.0, slot.height() * share);
    return slot.adjusted(1.5, slot.height() - height, -1.5, 0);
}

void LayerChart::paintEvent(QPaintEvent* /*event*/) {
    if (bars_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(labelFont(parentWidget()->size()));
    painter.setPen(Qt::NoPen);
    for (int bar = 0; bar < std::ssize(bars_); ++bar) {
        painter.setBrush(searching_       ? theme().line
                         : marked_ == bar ? theme().warning
                                          : colourForDistanceToGoal(0.8 * bar / bars_.size()));
        painter.drawRoundedRect(boxOf(bar, bars_[bar].states), 3, 3);
        painter.setBrush(theme().accent);
        if (bars_[bar].reached > 0) painter.drawRoundedRect(boxOf(bar, bars_[bar].reached), 3, 3);
    }
    paintRoad(painter);

    const double line = painter.fontMetrics().height();
    const int peak = tallestBar();
    painter.setPen(theme().quietText);
    const QString most = tr("%L1 states").arg(bars_[peak].states);
    const double half = painter.fontMetrics().horizontalAdvance(most) / 2.0;
    const double middle = std::max(half, std::min(slotOf(peak).center().x(), width() - half));
    const bool underThePin =
        marked_ && std::abs(slotOf(*marked_).center().x() - middle) < half + 4 * line &&
        boxOf(*marked_, bars_[*marked_].states).top() < plot().top() + 3 * line;
    if (!underThePin) painter.drawText(QPointF(middle - half, plot().top() - 0.4 * line), most);
    if (marked_)
        paintPin(painter, *marked_, searching_ ? tr("The search is here") : tr("You are here"),
                 searching_ ? theme().text : theme().warning, 1.8 * line);
    paintPin(painter, 0, tr("Goal"), theme().good, 0.4 * line);
    if (pointedAt_)
        paintPin(painter, *pointedAt_, describe(*pointedAt_), theme().accent, 3.2 * line);
}

/// A stepping stone for each distance, with the best route from the marked one to the goal.
void LayerChart::paintRoad(QPainter& painter) const {
    const double line = painter.fontMetrics().height();
    const auto stone = [this](int bar) {
        return QPointF(slotOf(bar).center().x(), plot().bottom() + 9);
    };
    if (marked_ && !searching_) {
        painter.setPen(bestRoutePen(3));
        painter.drawLine(stone(*marked_), stone(0));
    }
    const QString widest = toQt(writeCount(bars_.size() * layersPerBar_));
    const double room = painter.fontMetrics().horizontalAdvance(widest) + line / 2;
    const int every = room <= slotOf(0).width() ? 1 : 5;
    for (int bar = 0; bar < std::ssize(bars_); ++bar) {
        const bool marked = marked_ == bar;
        const QColor here = searching_ ? theme().text : theme().warning;
        const bool ahead = bar == 0 || (!searching_ && marked_ > bar);
        painter.setPen(Qt::NoPen);
        painter.setBrush(marked  ? here
                         : ahead ? theme().good
                                 : blend(theme().card, theme().quietText, 0.45));
        painter.drawEllipse(stone(bar), marked ? 7 : 4, marked ? 7 : 4);
        const bool crowded = marked_ && std::abs(bar - *marked_) * slotOf(0).width() < room;
        if (!marked && (bar % every != 0 || crowded)) continue;
        painter.setPen(marked ? here : theme().quietText);
        painter.drawText(QRectF(stone(bar) + QPointF(0, 7), QSizeF(0, line)),
                         Qt::AlignCenter | Qt::TextDontClip,
                         toQt(writeCount(marked ? distance_ : bar * layersPerBar_)));
    }
    painter.setPen(theme().quietText);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("All the states, by moves from the goal"));
}

void LayerChart::paintPin(QPainter& painter, int bar, const QString& text, const QColor& colour,
                          double lift) const {
    const QRectF box = boxOf(bar, bars_[bar].states);
    const QPointF foot(box.center().x(), box.top());
    const QPointF head(foot.x(),
                       std::max(4.0, foot.y() - lift - flagSize(painter, text).height() / 2));
    painter.setPen(QPen(colour, 2));
    painter.drawLine(foot, head);
    paintFlag(painter, head, rect(), text, colour);
}

void LayerChart::mouseMoveEvent(QMouseEvent* event) {
    pointedAt_.reset();
    for (int bar = 0; bar < std::ssize(bars_); ++bar)
        if (slotOf(bar).left() <= event->position().x() &&
            event->position().x() < slotOf(bar).right())
            pointedAt_ = bar;
    update();
}

void LayerChart::leaveEvent(QEvent* /*event*/) {
    pointedAt_.reset();
    update();
}

} // namespace statewalk::gui
