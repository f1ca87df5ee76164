#pragma once

#include "gui/compare/axis.h"

#include <QWidget>

namespace statewalk::gui {

/// A chart of nodes generated against depth. Each series has its own marker and its own colour.
class LineChart : public QWidget {
    Q_OBJECT
public:
    /// One line of the chart. `inBook` holds the textbook's figures, for comparison.
    struct Series {
        QString label;
        QList<QPointF> points;
        QList<QPointF> inBook;
    };

    void setSeries(std::vector<Series> series);
    [[nodiscard]] const Axis& axis() const { return axis_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] QPolygonF placed(const QList<QPointF>& points, const QRectF& plot) const;
    void paintValueAxis(QPainter& painter, const QRectF& plot) const;
    void paintDepthAxis(QPainter& painter, const QRectF& plot) const;
    /// Paints the legend, and returns the height used.
    double paintLegend(QPainter& painter) const;

    std::vector<Series> series_;
    std::vector<double> depths_;
    Axis axis_{{}};
};

} // namespace statewalk::gui
