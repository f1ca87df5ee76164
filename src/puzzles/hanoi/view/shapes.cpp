#include "puzzles/hanoi/view/shapes.h"

#include "paint/parts.h"
#include "paint/theme.h"

namespace statewalk::hanoi {

void paintPeg(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    fillRounded(painter, box, box.width() / 2,
                lit(box.topLeft(), box.topRight(), theme().wood.lighter(125), 0.4));
}

void paintRing(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const double radius = box.height() * 0.46;
    if (theme().outlined)
        return paintOutlined(painter, sprite, radius, qRound(box.height() * 0.75));
    const QColor colour = pieceColour(sprite.tint);
    paintShadow(painter, box, radius, sprite.raised);
    fillRounded(painter, box, radius, lit(box.topLeft(), box.bottomLeft(), colour, 0.34));
    const QRectF gleam(box.left() + radius * 0.8, box.top() + 3, box.width() - radius * 1.6, 3);
    fillRounded(painter, gleam, 1.5, QColor(255, 255, 255, 70));
    paintLabel(painter, box, sprite.label, qRound(std::min(box.height() * 0.68, 26.0)));
    if (sprite.home) paintHomeBadge(painter, {box.right() - 11, 0}, 7, colour.darker(130));
}

} // namespace statewalk::hanoi
