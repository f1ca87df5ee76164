#include "puzzles/tiles/view/shapes.h"

#include "paint/parts.h"
#include "paint/theme.h"
#include "paint/writing.h"

#include <QtMath>

namespace statewalk::tiles {

void paintTray(QPainter& painter, const Sprite& sprite) {
    fillRounded(painter, boxOf(sprite), 26, theme().tray);
}

void paintSocket(QPainter& painter, const Sprite& sprite) {
    fillRounded(painter, boxOf(sprite), 13, theme().socket);
}

void paintTile(QPainter& painter, const Sprite& sprite) {
    constexpr double radius = 13;
    if (theme().outlined) return paintOutlined(painter, sprite, radius, 52);
    const QRectF box = boxOf(sprite);
    const QRectF face = box.adjusted(0, 0, 0, -6);
    const QColor colour = pieceColour(sprite.tint);
    paintShadow(painter, box, radius, sprite.raised);
    fillRounded(painter, box, radius, blend(colour, Qt::black, 0.32));
    fillRounded(painter, face, radius, lit(face.topLeft(), face.bottomLeft(), colour, 0.16));
    painter.setPen(sprite.raised ? QPen(theme().text, 3) : QPen(QColor(255, 255, 255, 50), 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(face.adjusted(1, 1, -1, -1), radius - 1, radius - 1);
    paintLabel(painter, face, sprite.label, sprite.label.size() > 1 ? 38 : 44);
    if (sprite.home)
        paintHomeBadge(painter, face.topRight() + QPointF(-14, 14), 8.5, colour.darker(130));
}

void paintSmallTile(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const double radius = box.width() / 6;
    const bool outlined = theme().outlined;
    painter.setPen(outlined ? QPen(Qt::black, 1) : QPen(Qt::NoPen));
    painter.setBrush(outlined ? QColor(Qt::white) : pieceColour(sprite.tint));
    painter.drawRoundedRect(box, radius, radius);
    paintFitted(painter, box.adjusted(2, 0, -2, 0), sprite.label, outlined ? Qt::black : Qt::white);
}

void paintStep(QPainter& painter, const Sprite& sprite) {
    painter.rotate(qRadiansToDegrees(std::atan2(sprite.size.y, sprite.size.x)));
    painter.scale(sprite.size.length() / 20, sprite.size.length() / 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1c2433));
    painter.drawEllipse(QPointF(), 10, 10);
    painter.setPen(QPen(Qt::white, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QPointF(-5.5, 0), QPointF(5, 0));
    painter.drawPolyline(QList<QPointF>{{1, -4.5}, {5.5, 0}, {1, 4.5}});
}

void paintPair(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    painter.setPen(QPen(theme().outlined ? theme().text : pieceColour(sprite.tint), 2.8));
    painter.drawArc(box.adjusted(0, -box.height(), 0, 0), 180 * 16, 180 * 16);
}

} // namespace statewalk::tiles
