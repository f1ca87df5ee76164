#pragma once

#include "model/stage.h"
#include "puzzles/graph/network.h"
#include "text/numbers.h"

namespace statewalk::graph {

/// Draws a graph as a map, and tells what lies at a point of it. A node's sprite has the node's
/// number as its id. The network must outlive it.
class MapPicture {
public:
    static constexpr int walkerId = mostNodes;

    /// With `editing`, the map is an endless sheet, and does not shift when nodes are added or
    /// removed.
    MapPicture(const Network& network, int start, int goal, bool editing);

    /// Draws the map. With `joining`, dragging a node draws an edge instead of moving the node.
    [[nodiscard]] Picture draw(const Moment& moment, bool joining = false) const;

    [[nodiscard]] Point centreOf(int node) const { return network_.place(node) + origin_; }
    /// The place on the editor's sheet that is nearest to a point of the picture.
    [[nodiscard]] Point placeAt(Point point) const;
    [[nodiscard]] std::optional<int> nodeAt(Point point) const;
    /// Finds a node that a box with this centre and size would touch.
    [[nodiscard]] std::optional<int> nodeUnder(Point centre, Point box,
                                               std::optional<int> except = {}) const;
    [[nodiscard]] std::optional<int> edgeAt(Point point) const;

private:
    /// Collects the sprites of one picture while draw() runs.
    class Sketch;

    [[nodiscard]] bool isLarge() const;
    /// The two ends of an edge's line. The line avoids both nodes' boxes, and any opposite edge.
    [[nodiscard]] std::pair<Point, Point> lineOf(const Edge& edge, Point from, Point to) const;

    const Network& network_;
    int start_;
    int goal_;
    bool estimatesSuitGoal_;
    int decimals_;
    Point origin_;
    Point size_;
    /// The area that the nodes cover; set only while editing.
    std::optional<Area> drawnOn_;
    std::shared_ptr<const BatchData> allEdges_; ///< all the edges of a large graph
};

/// The sprite for a node's box, placed at (0,0).
Sprite placeSprite(const Node& node, int decimals = usualDecimals);

} // namespace statewalk::graph
