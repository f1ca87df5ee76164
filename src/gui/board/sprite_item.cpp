#include "gui/board/sprite_item.h"

#include "paint/sprite_painter.h"

#include <QStyleOptionGraphicsItem>

#include <cmath>

namespace statewalk::gui {

SpriteItem::SpriteItem(const Sprite& sprite) : sprite_(sprite) {
    setAcceptedMouseButtons(Qt::NoButton);
    // A sprite that only moves is not painted again. One in bulk may be far larger than the view.
    setCacheMode(sprite.bulk ? NoCache : DeviceCoordinateCache);
    setFlag(ItemUsesExtendedStyleOption, sprite.bulk != nullptr);
    place();
}

void SpriteItem::setSprite(const Sprite& sprite) {
    sprite_.centre = sprite.centre;
    if (sprite.shape.changedArea && sprite.shape == sprite_.shape && sprite.size == sprite_.size) {
        update(sprite.shape.changedArea(sprite_, sprite));
        sprite_ = sprite;
    } else if (sprite != sprite_) {
        prepareGeometryChange();
        sprite_ = sprite;
        update();
    }
    place();
}

void SpriteItem::startGlide(const std::vector<Point>& detour) {
    waypoints_ = {fromQt(pos())};
    waypoints_.insert(waypoints_.end(), detour.begin(), detour.end());
    glided_ = 0;
}

void SpriteItem::glide(double seconds) {
    if (!gliding()) return;
    const auto legs = static_cast<double>(waypoints_.size());
    const double secondsPerLeg = 0.2 / std::sqrt(legs);
    glided_ += seconds / secondsPerLeg;
    if (glided_ >= legs) waypoints_.clear();
    place();
}

void SpriteItem::place() {
    if (!gliding()) return setPos(toQt(sprite_.centre));
    const auto leg = static_cast<std::size_t>(glided_);
    const Point to = leg + 1 < waypoints_.size() ? waypoints_[leg + 1] : sprite_.centre;
    setPos(toQt(mix(waypoints_[leg], to, ease(glided_ - leg))));
}

QRectF SpriteItem::boundingRect() const {
    return paintedArea(sprite_);
}

void SpriteItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                       QWidget* /*widget*/) {
    if (sprite_.bulk) painter->setClipRect(option->exposedRect, Qt::IntersectClip);
    paintSprite(*painter, sprite_);
}

} // namespace statewalk::gui
