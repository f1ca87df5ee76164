#include "gui/compare/bar_chart.h"

#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "text/message.h"

#include <QMouseEvent>
#include <QPainter>

namespace statewalk::gui {
namespace {

using enum BarChart::Look;

constexpr int gap = 6;
constexpr int linesBelow = 2; // the scale and the legend

void paintBar(QPainter& painter, const QRectF& area, BarChart::Look look) {
    painter.setPen(look == Unsolved ? QPen(theme().quietText, 1, Qt::DashLine)
                                    : QPen(look == Optimal ? theme().accent : theme().warning));
    painter.setBrush(look == Optimal ? theme().accent : theme().card);
    painter.drawRoundedRect(area, 2, 2);
    if (look == NotSure) painter.fillRect(area, QBrush(theme().warning, Qt::BDiagPattern));
}

} // namespace

void BarChart::setBars(std::vector<Bar> bars, int chosen) {
    bars_ = std::move(bars);
    chosen_ = chosen;
    std::vector<double> values(bars_.size());
    std::ranges::transform(bars_, values.begin(), &Bar::value);
    axis_ = Axis(values, Axis::Use::Bars);
    setMinimumHeight(static_cast<int>(bars_.size() + linesBelow) * lineHeight() + gap);
    update();
}

double BarChart::rowHeight() const {
    const double room = height() - linesBelow * lineHeight() - gap;
    return std::min(room / std::max<double>(bars_.size(), 1), 2.0 * lineHeight());
}

int BarChart::widest(QString Bar::* text) const {
    int most = 0;
    for (const Bar& bar : bars_)
        most = std::max(most, fontMetrics().horizontalAdvance(bar.*text));
    return most + 2 * gap;
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    const int index = static_cast<int>(event->position().y() / rowHeight());
    if (index < std::ssize(bars_)) emit barClicked(index);
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    if (bars_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int labels = std::min(widest(&Bar::label) + gap, width() / 2);
    const QRectF plot(labels + 0.5, 0, width() - labels - widest(&Bar::figure),
                      rowHeight() * bars_.size());
    painter.fillRect(QRectF(0, chosen_ * rowHeight(), width(), rowHeight()),
                     blend(theme().card, theme().accent, 0.12));
    paintGrid(painter, plot);
    for (int index = 0; index < std::ssize(bars_); ++index)
        paintRow(painter, plot, index);
    paintLegend(painter, plot.bottom() + lineHeight() + gap);
}

void BarChart::paintGrid(QPainter& painter, const QRectF& plot) const {
    double usedUpTo = 0;
    for (const double tick : axis_.ticks()) {
        const double x = plot.left() + qRound(axis_.place(tick) * plot.width());
        painter.setPen(blend(theme().line, theme().card, 0.3));
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        const QString text = toQt(tick < 1000 ? writeNumber(tick) : writeCount(tick));
        const double half = fontMetrics().horizontalAdvance(text) / 2.0 + gap;
        if (x - half < usedUpTo || x + half > width()) continue;
        painter.setPen(theme().quietText);
        painter.drawText(QRectF(x - half, plot.bottom(), 2 * half, lineHeight()), Qt::AlignCenter,
                         text);
        usedUpTo = x + half;
    }
}

void BarChart::paintRow(QPainter& painter, const QRectF& plot, int index) const {
    const Bar& bar = bars_[index];
    const QRectF row(gap, index * rowHeight(), width() - 2 * gap, rowHeight());
    const double thickness = qRound(rowHeight() * 0.6);
    if (bar.value > 0)
        paintBar(painter,
                 {plot.left(), qRound(row.center().y() - thickness / 2) + 0.5,
                  std::max(1.0, axis_.place(bar.value) * plot.width()), thickness},
                 bar.look);
    painter.setPen(theme().text);
    painter.drawText(
        row, Qt::AlignVCenter,
        fontMetrics().elidedText(bar.label, Qt::ElideMiddle, qRound(plot.left()) - 2 * gap));
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.figure);
}

void BarChart::paintLegend(QPainter& painter, double top) const {
    constexpr double swatch = 18;
    const std::array entries{std::pair(Optimal, tr("Always the best")),
                             std::pair(NotSure, tr("Not always")),
                             std::pair(Unsolved, tr("Not solved"))};
    double needed = 0;
    for (const auto& [look, text] : entries)
        needed += swatch + 3 * gap + fontMetrics().horizontalAdvance(text);
    painter.scale(std::min(1.0, width() / needed), 1); // narrow letters are better than lost ones
    double x = gap + 0.5;
    for (const auto& [look, text] : entries) {
        paintBar(painter, {x, qRound(top) + 3.5, swatch, lineHeight() - 7.0}, look);
        x += swatch + gap;
        painter.setPen(theme().quietText);
        painter.drawText(QRectF(x, top, width(), lineHeight()), Qt::AlignVCenter, text);
        x += fontMetrics().horizontalAdvance(text) + 2 * gap;
    }
}

} // namespace statewalk::gui
