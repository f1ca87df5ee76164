#pragma once

#include "model/picture.h"

#include <QPainter>

// The strokes that many shapes are made of. A sprite's centre is at the painter's origin.
namespace statewalk {

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

inline Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

inline QPolygonF toPolygon(const std::vector<Point>& points) {
    QPolygonF polygon;
    for (const Point point : points)
        polygon << toQt(point);
    return polygon;
}

/// The rectangle that a sprite fills.
QRectF boxOf(const Sprite& sprite);
void fillRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& brush);
/// A gradient that makes a colour look lit from the side of `from`.
QLinearGradient lit(const QPointF& from, const QPointF& to, const QColor& colour, double shine);
void paintLabel(QPainter& painter, const QRectF& box, const std::string& label, int height,
                const QColor& colour = Qt::white);
/// A tick that shows that a piece is in its goal position, also to somebody who is colour-blind.
void paintHomeBadge(QPainter& painter, QPointF centre, double radius, const QColor& ink);
void paintShadow(QPainter& painter, const QRectF& box, double radius, bool raised);
/// A piece in black on white, for the high-contrast theme and for paper.
void paintOutlined(QPainter& painter, const Sprite& sprite, double radius, int labelHeight);
/// The small number that is pinned to a sprite's corner.
void paintBadge(QPainter& painter, const Sprite& sprite);

/// Scales the painter for a figure that is drawn 100 units across, and returns whether to draw it.
/// A figure with batch data is only a marker: it keeps its size on the screen, and disappears once
/// the view is close enough to show the real figure.
bool scaleFigure(QPainter& painter, const Sprite& sprite);
QColor walkerColour();

} // namespace statewalk
