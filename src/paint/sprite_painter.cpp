#include "paint/sprite_painter.h"

#include "paint/shapes.h"
#include "paint/theme.h"

namespace statewalk {

void paintSprite(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    painter.save();
    painter.setOpacity(painter.opacity() * sprite.opacity);
    switch (sprite.shape) {
    case Shape::Tray: fillRounded(painter, box, 26, theme().tray); break;
    case Shape::Socket: fillRounded(painter, box, 13, theme().socket); break;
    case Shape::Tile: paintTile(painter, sprite); break;
    case Shape::Base:
        fillRounded(painter, box, 12, lit(box.topLeft(), box.bottomLeft(), theme().wood, 0.2));
        break;
    case Shape::Peg:
        fillRounded(painter, box, box.width() / 2,
                    lit(box.topLeft(), box.topRight(), theme().wood.lighter(125), 0.4));
        break;
    case Shape::Ring: paintRing(painter, sprite); break;
    case Shape::Caption: paintLabel(painter, box, sprite.label, qRound(box.height() * 0.7)); break;
    case Shape::Arrow: paintArrow(painter, sprite); break;
    case Shape::Chessboard: paintChessboard(painter, sprite); break;
    case Shape::Shade: paintShade(painter, sprite); break;
    case Shape::Queen: paintQueen(painter, sprite); break;
    case Shape::Clash: paintClash(painter, sprite); break;

    case Shape::Ground: paintGround(painter, sprite); break;
    case Shape::Tide: paintTide(painter, sprite); break;
    case Shape::Trail: paintTrail(painter, sprite); break;
    case Shape::Walker: paintWalker(painter, sprite); break;
    case Shape::Marker: paintMarker(painter, sprite); break;

    case Shape::Place: paintPlace(painter, sprite); break;
    case Shape::Road: paintRoad(painter, sprite); break;
    case Shape::Web: paintWeb(painter, sprite); break;
    }
    painter.restore();
    if (!sprite.badge.empty()) paintBadge(painter, sprite);
}

QRectF paintedArea(const Sprite& sprite) {
    const double margin = sprite.shape == Shape::Arrow || sprite.shape == Shape::Road ? 20 : 8;
    return boxOf(sprite).adjusted(-margin, -margin, margin, margin);
}

void paintPicture(QPainter& painter, const Picture& picture, const QRectF& area) {
    const double scale = std::min(area.width() / picture.size.x, area.height() / picture.size.y);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(toQt(picture.size * -0.5));
    for (const Sprite& sprite : picture.sprites) {
        painter.translate(toQt(sprite.centre));
        paintSprite(painter, sprite);
        painter.translate(-toQt(sprite.centre));
    }
    painter.restore();
}

} // namespace statewalk
