#include "paint/parts.h"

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

bool scaleFigure(QPainter& painter, const Sprite& sprite) {
    constexpr double unitsOfAFigure = 100;
    constexpr double pixelsOfABeacon = 18;
    double scale = sprite.size.x / unitsOfAFigure;
    if (sprite.bulk)
        scale =
            std::min(pixelsOfABeacon / (painter.worldTransform().m11() * unitsOfAFigure), scale);
    painter.scale(scale, scale);
    return !sprite.bulk || scale > 1;
}

QColor walkerColour() {
    return {0xe05a22};
}

} // namespace statewalk
