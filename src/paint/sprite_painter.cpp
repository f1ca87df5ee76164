#include "paint/sprite_painter.h"

#include "paint/stock_shapes.h"

namespace statewalk {

void paintSprite(QPainter& painter, const Sprite& sprite) {
    painter.save();
    painter.setOpacity(painter.opacity() * sprite.opacity);
    (sprite.shape.paint ? sprite.shape.paint : paintPlainBox)(painter, sprite);
    painter.restore();
    if (!sprite.badge.empty()) paintBadge(painter, sprite);
}

QRectF paintedArea(const Sprite& sprite) {
    const double margin = sprite.shape.overhang;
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
