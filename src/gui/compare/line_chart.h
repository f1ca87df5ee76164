#pragma once

#include "gui/compare/axis.h"

#include <QWidget>

namespace statewalk::gui {

/// Nodes generated against depth. Each series has its own marker as well as its own colour.
class LineChart : public QWidget {
    Q_OBJECT
public:
    struct Series {
        QString label;
        QList<QPointF> points;
        QList<QPointF> inBook;
    };

    void setSeries(std::vector<Series> series);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] QPolygonF placed(const QList<QPointF>& points, const QRectF& plot) const;
    void paintValueAxis(QPainter& painter, const QRectF& plot) const;
    void paintDepthAxis(QPainter& painter, const QRectF& plot) const;
    /// Returns the height used.
    double paintLegend(QPainter& painter) const;

    std::vector<Series> series_;
    std::vector<double> depths_;
    Axis axis_{{}};
};

} // namespace statewalk::gui
