#include "puzzles/tiles/view/shapes.h"

#include "paint/parts.h"
#include "paint/theme.h"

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

} // namespace statewalk::tiles
