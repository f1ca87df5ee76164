#pragma once

#include "model/picture.h"

#include <QGraphicsItem>

namespace statewalk::gui {

/// Shows one sprite. It stands where its sprite says, except while it glides there from
/// wherever a hand, or a jump in the timeline, has left it.
class SpriteItem : public QGraphicsItem {
public:
    explicit SpriteItem(const Sprite& sprite);

    [[nodiscard]] const Sprite& sprite() const { return sprite_; }
    void setSprite(const Sprite& sprite);

    /// Sets off from where it is now, and visits `detour` on the way to its sprite's place.
    void startGlide(const std::vector<Point>& detour = {});
    [[nodiscard]] bool gliding() const { return !waypoints_.empty(); }
    void glide(double seconds);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void place();

    Sprite sprite_;
    std::vector<Point> waypoints_;
    double glided_ = 0; ///< in legs between waypoints
};

} // namespace statewalk::gui
