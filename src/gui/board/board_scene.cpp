#include "gui/board/board_scene.h"

#include "paint/sprite_painter.h"

#include <QEvent>

namespace statewalk::gui {

BoardScene::BoardScene(Clock& clock) : clock_(clock) {
    setItemIndexMethod(NoIndex); // few items, and they move
    connect(&clock, &Clock::tick, this, &BoardScene::glideOn);
}

void BoardScene::show(const Picture& picture, bool glide) {
    if (const QRectF frame(QPointF(), toQt(picture.size)); frame != sceneRect()) {
        items_.clear();
        setSceneRect(frame);
    }
    auto unused = std::exchange(items_, {});
    const auto count = static_cast<double>(picture.sprites.size());
    for (double depth = 0; const Sprite& sprite : picture.sprites) {
        auto& item = items_[sprite.id] = std::move(unused[sprite.id]);
        if (!item || item->sprite().shape != sprite.shape) {
            item = std::make_unique<SpriteItem>(sprite);
            addItem(item.get());
        } else if (glide && !clock_.reducedMotion() && sprite.movable &&
                   sprite.centre != item->sprite().centre) {
            item->startGlide();
            clock_.requestTick();
        }
        item->setSprite(sprite);
        item->setZValue(depth++ + (sprite.raised ? count : 0));
    }
}

void BoardScene::sendOnDetour(int id, const std::vector<Point>& detour) {
    if (SpriteItem* item = itemFor(id); item && !clock_.reducedMotion()) item->startGlide(detour);
    clock_.requestTick();
}

SpriteItem* BoardScene::itemFor(int id) const {
    const auto found = items_.find(id);
    return found == items_.end() ? nullptr : found->second.get();
}

std::optional<int> BoardScene::movableSpriteAt(QPointF point, double slack) const {
    for (const auto& [id, item] : items_) {
        const Sprite& sprite = item->sprite();
        const QPointF offset = point - item->pos();
        if (sprite.movable && std::abs(offset.x()) <= std::max(slack, sprite.size.x / 2) &&
            std::abs(offset.y()) <= std::max(slack, sprite.size.y / 2))
            return id;
    }
    return {};
}

bool BoardScene::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        for (const auto& [id, item] : items_)
            item->update();
    return QGraphicsScene::event(event);
}

void BoardScene::glideOn(double seconds) {
    for (const auto& [id, item] : items_) {
        item->glide(seconds);
        if (item->gliding()) clock_.requestTick();
    }
}

} // namespace statewalk::gui
