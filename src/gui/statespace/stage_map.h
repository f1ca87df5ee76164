#pragma once

#include "gui/statespace/cost_tags.h"
#include "gui/statespace/graph_painter.h"

namespace statewalk::gui {

/// A state graph that the puzzle's own stage draws, with its names and costs. This class finds the
/// states and the moves in the stage's picture, and marks the routes and the costs to the goal.
class StageMap {
public:
    /// Whether the puzzle has such a map.
    static bool suits(const SpaceLayout& spaceLayout);

    explicit StageMap(SpaceLayoutPtr spaceLayout);

    void show(const Moment& moment);
    /// Where each node of the graph is. A short move is about 1 long.
    [[nodiscard]] const std::vector<QPointF>& places() const { return places_; }
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] const Picture& picture() const { return picture_; }

    void paint(QPainter& painter, const Projection& projection, const Overlay& overlay,
               std::optional<int> chosenMove) const;

private:
    /// The line that the stage draws between two nodes, in the picture's units. It may be curved.
    [[nodiscard]] QPolygonF lineBetween(int from, int to) const;
    void paintAlong(QPainter& painter, const std::vector<int>& nodes, const QPen& pen) const;

    SpaceLayoutPtr spaceLayout_;
    std::unique_ptr<Stage> stage_;
    std::vector<int> spriteOf_; ///< the id of each node's sprite
    CostTags costTags_;
    Picture picture_;
    std::vector<QPointF> places_;
};

} // namespace statewalk::gui
