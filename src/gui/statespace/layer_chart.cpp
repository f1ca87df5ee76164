#include "gui/statespace/layer_chart.h"

#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "text/message.h"

#include <QPainter>

namespace statewalk::gui {
namespace {
constexpr int mostBars = 36;
}

LayerChart::LayerChart() {
    setAccessibleName(tr("States by their distance from the goal"));
    setMinimumHeight(140);
    offerAsPicture(this, tr("Chart of distances"));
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
    marked_ = spaceLayout.movesToGoal(overlay.focus);
    if (marked_) *marked_ /= layersPerBar_;
    searching_ = overlay.searching;
    update();
}

void LayerChart::paintEvent(QPaintEvent* /*event*/) {
    if (bars_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);

    const int tallest = std::ranges::max(bars_, {}, &Bar::states).states;
    const QFontMetrics metrics = painter.fontMetrics();
    const QRectF plot =
        QRectF(rect()).adjusted(6, metrics.horizontalAdvance(toQt(writeCount(tallest))) + 14, -6,
                                -2 * metrics.height() - 14);
    const double slot = plot.width() / bars_.size();
    for (int i = 0; i < std::ssize(bars_); ++i)
        paintBar(painter, i, {plot.left() + i * slot, plot.top(), slot, plot.height()}, tallest);
    paintAxis(painter, plot);
}

void LayerChart::paintBar(QPainter& painter, int index, const QRectF& slot, int tallest) const {
    const auto boxFor = [&](int count) {
        const double height = count == 0 ? 0 : std::max(1.5, slot.height() * count / tallest);
        return slot.adjusted(1, slot.height() - height, -1, 0);
    };
    const Bar& bar = bars_[index];
    const bool marked = marked_ == index;
    const QColor plain = blend(theme().card, theme().quietText, 0.35);
    painter.fillRect(boxFor(bar.states), marked && !searching_ ? theme().warning : plain);
    painter.fillRect(boxFor(bar.reached), theme().accent);

    painter.save();
    painter.translate(slot.center().x(), boxFor(bar.states).top() - 4);
    painter.rotate(-90);
    painter.setPen(searching_ ? theme().accent : marked ? theme().warning : theme().text);
    if (const int count = searching_ ? bar.reached : bar.states; count > 0)
        painter.drawText(QRectF(0, -10, 100, 20), Qt::AlignVCenter, toQt(writeCount(count)));
    painter.restore();

    if (!marked) return;
    const QPointF tip(slot.center().x(), slot.bottom() + 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(searching_ ? theme().text : theme().warning);
    painter.drawPolygon(QList<QPointF>{tip, tip + QPointF(6, 8), tip + QPointF(-6, 8)});
}

void LayerChart::paintAxis(QPainter& painter, const QRectF& plot) const {
    const int line = painter.fontMetrics().height();
    const double slot = plot.width() / bars_.size();
    const QString widest = toQt(writeCount(bars_.size() * layersPerBar_));
    const int every =
        static_cast<int>((painter.fontMetrics().horizontalAdvance(widest) + 10) / slot) + 1;
    painter.setPen(theme().quietText);
    for (int i = 0; i < std::ssize(bars_); i += every)
        painter.drawText(QRectF(plot.left() + i * slot, plot.bottom() + 10, slot, line),
                         Qt::AlignCenter | Qt::TextDontClip, toQt(writeCount(i * layersPerBar_)));
    QString title = searching_ ? tr("States that the search has reached, by moves from the goal")
                               : tr("States, by moves from the goal");
    if (layersPerBar_ > 1) title = tr("%1 (%L2 distances a bar)").arg(title).arg(layersPerBar_);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, title);
}

} // namespace statewalk::gui
