#include "gui/compare/line_chart.h"

#include "gui/widgets/controls.h"
#include "paint/theme.h"
#include "text/message.h"

#include <QPainter>

#include <array>
#include <set>

namespace statewalk::gui {
namespace {

constexpr int labelGap = 6;

/// A circle, a square or a triangle.
void paintMarker(QPainter& painter, QPointF at, int series) {
    constexpr double size = 3.5;
    if (series % 3 == 0)
        painter.drawEllipse(at, size, size);
    else if (series % 3 == 1)
        painter.drawRect(QRectF(-size, -size, 2 * size, 2 * size).translated(at));
    else
        painter.drawPolygon(
            QPolygonF({{0, -size - 1}, {size + 1, size}, {-size - 1, size}}).translated(at));
}

void paintOurLine(QPainter& painter, const QPolygonF& points, int series) {
    const std::array colours{theme().accent, theme().warning, theme().good};
    const QColor colour = colours.at(series % colours.size());
    painter.setPen(QPen(colour, 2));
    painter.drawPolyline(points);
    painter.setPen(colour);
    painter.setBrush(colour);
    for (const QPointF point : points)
        paintMarker(painter, point, series);
}

void paintBookLine(QPainter& painter, const QPolygonF& points) {
    painter.setPen(QPen(theme().text, 1.2, Qt::DashLine));
    painter.drawPolyline(points);
}

} // namespace

void LineChart::setSeries(std::vector<Series> series) {
    series_ = std::move(series);
    std::set<double> depths;
    std::vector<double> values;
    for (const Series& one : series_) {
        for (const QPointF point : one.points + one.inBook) {
            depths.insert(point.x());
            values.push_back(point.y());
        }
    }
    depths_.assign(depths.begin(), depths.end());
    axis_ = Axis(values);
    update();
}

QPolygonF LineChart::placed(const QList<QPointF>& points, const QRectF& plot) const {
    const double span = std::max(depths_.back() - depths_.front(), 1.0);
    QPolygonF places;
    for (const QPointF point : points)
        places << QPointF(plot.left() + (point.x() - depths_.front()) / span * plot.width(),
                          plot.bottom() - axis_.place(point.y()) * plot.height());
    return places;
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    if (depths_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double top = paintLegend(painter) + lineHeight();
    const double left = fontMetrics().horizontalAdvance(toQt(writeCount(axis_.ticks().back())));
    const QRectF plot = QRectF(rect()).adjusted(left + 3 * labelGap, top, -3 * labelGap,
                                                -2 * lineHeight() - labelGap);
    paintValueAxis(painter, plot);
    paintDepthAxis(painter, plot);
    for (int index = 0; const Series& one : series_) {
        paintOurLine(painter, placed(one.points, plot), index++);
        paintBookLine(painter, placed(one.inBook, plot));
    }
}

void LineChart::paintValueAxis(QPainter& painter, const QRectF& plot) const {
    for (const double tick : axis_.ticks()) {
        const double y = qRound(plot.bottom() - axis_.place(tick) * plot.height()) + 0.5;
        painter.setPen(blend(theme().line, theme().card, 0.3));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme().quietText);
        painter.drawText(QRectF(0, y - lineHeight(), plot.left() - 2 * labelGap, 2 * lineHeight()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         toQt(tick < 1000 ? writeNumber(tick) : writeCount(tick)));
    }
}

void LineChart::paintDepthAxis(QPainter& painter, const QRectF& plot) const {
    painter.setPen(theme().quietText);
    const double room =
        fontMetrics().horizontalAdvance(toQt(writeCount(depths_.back()))) + labelGap;
    const auto stride =
        static_cast<std::size_t>(room * depths_.size() / std::max(plot.width(), room)) + 1;
    for (std::size_t i = 0; i < depths_.size(); i += stride) {
        const double x = placed({{depths_[i], 0}}, plot).front().x();
        painter.drawText(QRectF(x - room / 2, plot.bottom() + labelGap, room, lineHeight()),
                         Qt::AlignCenter, toQt(writeCount(depths_[i])));
    }
    painter.drawText(QRectF(plot.left(), 0, plot.width(), height()),
                     Qt::AlignHCenter | Qt::AlignBottom, tr("Depth: moves from the goal"));
}

double LineChart::paintLegend(QPainter& painter) const {
    int entries = 0;
    const auto addEntry = [&](const QString& text) {
        const int row = entries / 2;
        const QRectF place(entries++ % 2 * width() / 2.0, row * lineHeight(), width() / 2.0,
                           lineHeight());
        painter.setPen(theme().text);
        painter.drawText(place.adjusted(5 * labelGap, 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextSingleLine, text);
        return QPointF(place.left() + 2 * labelGap, place.center().y());
    };
    for (int index = 0; const Series& one : series_)
        paintOurLine(painter, {addEntry(one.label)}, index++);
    if (!series_.front().inBook.isEmpty())
        paintBookLine(painter, QPolygonF{QPointF(-10, 0), QPointF(10, 0)}.translated(
                                   addEntry(tr("The textbook"))));
    const int rows = (entries + 1) / 2;
    return rows * lineHeight();
}

} // namespace statewalk::gui
