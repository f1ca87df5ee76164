#pragma once

#include "gui/statespace/overlay.h"

#include <QPainter>

namespace statewalk::gui {

/// Colours each place of a map by its cost to the goal, and writes that cost on a tag beside it.
class CostTags {
public:
    /// `spriteOf` holds the id of each node's sprite in the stage's pictures.
    CostTags(const SpaceLayout& spaceLayout, const Stage& stage, const std::vector<int>& spriteOf);

    struct Tag {
        QRectF place; ///< the box of the place that it belongs to
        QRectF box;
        QString text;
        std::optional<double> share; ///< of the highest cost; empty if no route leads to the goal
    };

    /// One tag for each node of the graph, in the picture's units.
    [[nodiscard]] const std::vector<Tag>& tags() const { return tags_; }
    void paint(QPainter& painter, const std::vector<int>& bestRoute) const;

private:
    std::vector<Tag> tags_;
    QFont font_;
};

/// Whether a sprite of a map is the line of a road.
inline bool isRoad(const Sprite& sprite) {
    return sprite.bulk && sprite.bulk->points.size() >= 2;
}

} // namespace statewalk::gui
