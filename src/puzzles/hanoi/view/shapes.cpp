#include "puzzles/hanoi/view/shapes.h"

#include "paint/parts.h"
#include "paint/theme.h"
#include "paint/writing.h"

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

void paintRingOutline(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite).adjusted(2, 2, -2, -2);
    painter.setPen(
        QPen(theme().outlined ? theme().text : pieceColour(sprite.tint), 2.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, box.height() * 0.46, box.height() * 0.46);
}

void paintCall(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const bool next = sprite.tint == 1;
    const bool underWay = sprite.tint > 0;
    painter.setPen(underWay ? QPen(theme().accent, 2.5) : QPen(theme().line, 1.2));
    painter.setBrush(next ? theme().accent : blend(theme().card, theme().accent, sprite.tint / 4));
    painter.drawRoundedRect(box, 9, 9);
    paintFitted(painter, box.adjusted(sprite.home ? 24 : 8, 3, -8, -3), sprite.label,
                next       ? theme().onAccent
                : underWay ? theme().text
                           : theme().quietText);
    if (sprite.home) paintHomeBadge(painter, {box.left() + 14, 0}, 9, QColor(0x167a45));
}

void paintBranch(QPainter& painter, const Sprite& sprite) {
    const QPointF half = toQt(sprite.size * 0.5);
    painter.setPen(sprite.tint > 0 ? QPen(theme().accent, 2.5) : QPen(theme().quietText, 1));
    painter.drawPolyline(QList<QPointF>{-half, {-half.x(), 0}, {half.x(), 0}, half});
}

} // namespace statewalk::hanoi
