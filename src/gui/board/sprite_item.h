#pragma once

#include "model/picture.h"

#include <QGraphicsItem>

namespace statewalk::gui {

/// The scene item that shows one sprite. It stands at the sprite's place, except while it glides
/// there after a drag or a jump in the timeline.
class SpriteItem : public QGraphicsItem {
public:
    explicit SpriteItem(const Sprite& sprite);

    [[nodiscard]] const Sprite& sprite() const { return sprite_; }
    void setSprite(const Sprite& sprite);

    /// Starts gliding from the item's current position, through `detour`, to the sprite's place.
    void startGlide(const std::vector<Point>& detour = {});
    [[nodiscard]] bool gliding() const { return !waypoints_.empty(); }
    void glide(double seconds);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void place();

    Sprite sprite_;
    std::vector<Point> waypoints_;
    /// The progress of the glide. Each stretch between two waypoints counts as 1.
    double glided_ = 0;
};

} // namespace statewalk::gui
