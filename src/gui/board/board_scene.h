#pragma once

#include "gui/board/sprite_item.h"
#include "session/clock.h"

#include <QGraphicsScene>

#include <map>

namespace statewalk::gui {

/// Shows any puzzle's picture, with an item for each sprite.
class BoardScene : public QGraphicsScene {
    Q_OBJECT
public:
    explicit BoardScene(Clock& clock);

    /// Shows a picture. With `glide`, sprites that have moved travel to their new places instead of
    /// jumping.
    void show(const Picture& picture, bool glide);
    void sendOnDetour(int id, const std::vector<Point>& detour);

    /// The item for a sprite's id. Null if there is none.
    [[nodiscard]] SpriteItem* itemFor(int id) const;
    /// A sprite that is smaller than `slack` is also found from that far off its centre.
    [[nodiscard]] std::optional<int> movableSpriteAt(QPointF point, double slack = 0) const;

protected:
    bool event(QEvent* event) override;

private:
    void glideOn(double seconds);

    Clock& clock_;
    std::map<int, std::unique_ptr<SpriteItem>> items_;
};

} // namespace statewalk::gui
