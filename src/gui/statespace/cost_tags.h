#pragma once

#include "gui/statespace/overlay.h"

#include <QPainter>

namespace statewalk::gui {

/// Colours each place of a map by its cost to the goal, and has that cost written in its box.
class CostTags {
public:
    /// `spriteOf` holds the id of each node's sprite in the stage's pictures.
    CostTags(const SpaceLayout& spaceLayout, const std::vector<int>& spriteOf);

    /// Adds the costs to a moment, as the findings of a search that began at the goal.
    [[nodiscard]] Moment addedTo(Moment moment) const;
    /// Takes them out of the moment's picture again, for a pupil who may have no hints.
    static void hideIn(Picture& picture);
    void paint(QPainter& painter, const Picture& picture, const std::vector<int>& bestRoute) const;

private:
    struct Tag {
        int node = 0;
        int sprite = 0;
        double share = 0; ///< of the highest cost
    };

    std::vector<Tag> tags_; ///< only for the nodes from which a route leads to the goal
    std::vector<Finding> findings_;
    int mostLetters_ = 0;
};

/// Whether a sprite of a map is the line of a road.
inline bool isRoad(const Sprite& sprite) {
    return sprite.bulk && sprite.bulk->points.size() >= 2;
}

} // namespace statewalk::gui
