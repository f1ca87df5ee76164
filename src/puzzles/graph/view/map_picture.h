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

    /// For editing the map is a sheet without edges, and stays put as nodes come and go.
    MapPicture(const Network& network, int start, int goal, bool editing);

    /// With `joining`, dragging a node draws an edge instead of moving it.
    [[nodiscard]] Picture draw(const Moment& moment, bool joining = false) const;

    [[nodiscard]] Point centreOf(int node) const { return network_.place(node) + origin_; }
    /// The place on the editor's sheet that is nearest to a point of the picture.
    [[nodiscard]] Point placeAt(Point point) const;
    [[nodiscard]] std::optional<int> nodeAt(Point point) const;
    /// A node that a box with this centre would touch.
    [[nodiscard]] std::optional<int> nodeUnder(Point centre, Point box,
                                               std::optional<int> except = {}) const;
    [[nodiscard]] std::optional<int> edgeAt(Point point) const;

private:
    class Sketch;

    [[nodiscard]] bool isLarge() const;
    /// The ends of an edge's line, clear of both boxes and of any edge the other way.
    [[nodiscard]] std::pair<Point, Point> lineOf(const Edge& edge, Point from, Point to) const;

    const Network& network_;
    int start_;
    int goal_;
    bool estimatesSuitGoal_;
    int decimals_;
    Point origin_;
    Point size_;
    std::optional<Area> drawnOn_;               ///< while editing
    std::shared_ptr<const BatchData> allEdges_; ///< all the edges of a large graph
};

/// A node's box, at (0,0).
Sprite placeSprite(const Node& node, int decimals = usualDecimals);

} // namespace statewalk::graph
