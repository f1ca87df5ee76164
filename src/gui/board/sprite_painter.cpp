#include "gui/board/sprite_painter.h"

#include "gui/look/theme.h"

#include <QPainterPath>

#include <cmath>

namespace statewalk::gui {
namespace {

QRectF boxOf(const Sprite& sprite) {
    return QRectF(toQt(sprite.size * -0.5), toQt(sprite.size * 0.5)).normalized();
}

void fillRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, radius, radius);
}

QLinearGradient lit(const QPointF& from, const QPointF& to, const QColor& colour, double shine) {
    QLinearGradient gradient(from, to);
    gradient.setColorAt(0, blend(colour, Qt::white, shine));
    gradient.setColorAt(0.55, colour);
    gradient.setColorAt(1, blend(colour, Qt::black, shine / 2));
    return gradient;
}

void paintLabel(QPainter& painter, const QRectF& box, const std::string& label, int height) {
    QFont font = painter.font();
    font.setPixelSize(height);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::fromStdString(label));
}

/// A tick, so that being at home does not depend on seeing colours.
void paintHomeBadge(QPainter& painter, QPointF centre, double radius, const QColor& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(ink, radius * 0.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QList<QPointF>{centre + QPointF(-0.48, 0.03) * radius,
                                        centre + QPointF(-0.13, 0.4) * radius,
                                        centre + QPointF(0.48, -0.36) * radius});
}

void paintShadow(QPainter& painter, const QRectF& box, double radius, bool raised) {
    fillRounded(painter, box.translated(0, raised ? 7 : 2), radius, QColor(0, 0, 0, 46));
}

void paintTile(QPainter& painter, const Sprite& sprite) {
    constexpr double radius = 13;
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

void paintRing(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const double radius = box.height() * 0.46;
    const QColor colour = pieceColour(sprite.tint);
    paintShadow(painter, box, radius, sprite.raised);
    fillRounded(painter, box, radius, lit(box.topLeft(), box.bottomLeft(), colour, 0.34));
    const QRectF gleam(box.left() + radius * 0.8, box.top() + 3, box.width() - radius * 1.6, 3);
    fillRounded(painter, gleam, 1.5, QColor(255, 255, 255, 70));
    paintLabel(painter, box, sprite.label, qRound(std::min(box.height() * 0.68, 26.0)));
    if (sprite.home) paintHomeBadge(painter, {box.right() - 11, 0}, 7, colour.darker(130));
}

void paintBadge(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    const QRectF badge(box.right() - 40, box.top() - 4, 44, 34);
    painter.save();
    fillRounded(painter, badge, 13, QColor(0x1c2433));
    paintLabel(painter, badge, sprite.badge, 23);
    painter.restore();
}

void paintArrow(QPainter& painter, const Sprite& sprite) {
    const double half = sprite.size.length() / 2;
    const QPolygonF outline({{-half, -5},
                             {half - 22, -5},
                             {half - 22, -16},
                             {half, 0},
                             {half - 22, 16},
                             {half - 22, 5},
                             {-half, 5}});
    painter.rotate(qRadiansToDegrees(std::atan2(sprite.size.y, sprite.size.x)));
    painter.setPen(QPen(QColor(0x3d2c00), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xffd23e));
    painter.drawPolygon(outline);
}

} // namespace

void paintSprite(QPainter& painter, const Sprite& sprite) {
    const QRectF box = boxOf(sprite);
    painter.save();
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
    }
    painter.restore();
    if (!sprite.badge.empty()) paintBadge(painter, sprite);
}

QRectF paintedArea(const Sprite& sprite) {
    const double margin = sprite.shape == Shape::Arrow ? 20 : 8;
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

} // namespace statewalk::gui
