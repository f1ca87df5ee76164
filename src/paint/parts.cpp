#include "paint/shapes.h"
#include "paint/sprite_painter.h"
#include "paint/theme.h"

namespace statewalk {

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

void paintLabel(QPainter& painter, const QRectF& box, const std::string& label, int height,
                const QColor& colour) {
    QFont font = painter.font();
    font.setPixelSize(height);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::fromStdString(label));
}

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

void paintOutlined(QPainter& painter, const Sprite& sprite, double radius, int labelHeight) {
    const QRectF box = boxOf(sprite).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setPen(QPen(Qt::black, 3));
    painter.setBrush(sprite.raised ? theme().accent : Qt::white);
    painter.drawRoundedRect(box, radius, radius);
    paintLabel(painter, box, sprite.label, labelHeight, Qt::black);
    if (sprite.home) paintHomeBadge(painter, box.topRight() + QPointF(-13, 13), 8, Qt::black);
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

} // namespace statewalk
