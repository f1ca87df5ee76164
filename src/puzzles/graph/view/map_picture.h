#pragma once

#include "puzzles/graph/view/map_plan.h"
#include "puzzles/graph/view/node_texts.h"
#include "puzzles/graph/view/spread.h"

namespace statewalk::graph {

/// Whether the graph is too large to draw in full. It is then a web of thin lines, with detail only
/// round the walker.
bool isLarge(const Network& network);

/// Draws a graph as a map, and tells what lies at a point of it. A node's sprite has the node's
/// number as its id. The puzzle must outlive it.
class MapPicture {
public:
    static constexpr int walkerId = mostNodes;
    /// The badge of a start or a goal has this id plus its node's number.
    static constexpr int badgeIds = 2 * mostNodes;

    /// Where a map's boxes stand. It lets another map of the same graph put them there too.
    struct Layout {
        std::vector<Box> boxes;
        Point origin;
        Point size;
        bool brief = false;
    };

    /// While editing, the map is an endless sheet, and does not shift when nodes are added or
    /// removed. Otherwise the nodes stand as close as their labels allow, to make the type large.
    MapPicture(const GraphPuzzle& puzzle, const Look& look,
               const std::optional<Layout>& layout = {});

    /// The map for a look. In a pane where its names would be too small, it is a brief one.
    static std::unique_ptr<MapPicture> readable(const GraphPuzzle& puzzle, Look look,
                                                const std::optional<Layout>& layout);

    /// Draws the map. With `joining`, dragging a node draws an edge instead of moving the node.
    [[nodiscard]] Picture draw(const Moment& moment, bool joining = false) const;

    [[nodiscard]] std::optional<Layout> layout() const; ///< a large graph has none
    [[nodiscard]] const NodeTexts& texts() const { return texts_; }
    [[nodiscard]] Point centreOf(int node) const;
    [[nodiscard]] Box boxOf(int node) const;
    /// Where an edge's cost stands on the editor's map.
    [[nodiscard]] Box costBoxOf(int edge) const;
    /// The place on the editor's sheet that is nearest to a point of the picture.
    [[nodiscard]] Point placeAt(Point point) const;
    [[nodiscard]] std::optional<int> nodeAt(Point point) const;
    /// Finds a node that a box with this centre and size would touch.
    [[nodiscard]] std::optional<int> nodeUnder(Point centre, Point box,
                                               std::optional<int> except = {}) const;
    /// Finds the start or goal whose badge is at a point.
    [[nodiscard]] std::optional<int> badgeAt(Point point) const;
    /// Finds the edge whose cost or line is at a point.
    [[nodiscard]] std::optional<int> edgeAt(Point point) const;

private:
    /// Collects the sprites of one picture while draw() runs.
    class Sketch;

    /// Plans a part of the map, or all of it. The edges' ends are indices into `nodes`.
    [[nodiscard]] MapPlan planFor(const std::vector<int>& nodes, std::vector<Box> boxes,
                                  std::vector<Edge> edges) const;
    [[nodiscard]] MapPlan planFor(std::vector<Box> boxes) const;
    [[nodiscard]] MapPlan planApart(std::vector<Box> boxes) const;
    [[nodiscard]] MapPlan planForSlide(const Spacing& spacing) const;
    [[nodiscard]] MapPlan planForPane(Spacing spacing, Point pane) const;
    void planInFull();
    void frame();

    const Network& network_;
    int start_;
    std::vector<int> goals_;
    Look look_;
    NodeTexts texts_;
    std::shared_ptr<const MapPlan> plan_; ///< not for a large graph
    Point origin_;                        ///< where the plan's (0,0) is in the picture
    Point size_;
    /// The area that the nodes cover; set only while editing.
    std::optional<Area> drawnOn_;
    /// The points of each edge of the plan or, for a large graph, one batch of all the edges.
    std::vector<std::shared_ptr<const BatchData>> lines_;
};

/// The sprite for a node's box, placed at (0,0).
Sprite placeSprite(const Node& node, int decimals = usualDecimals);

/// A curve's points as edgeShape wants them.
std::shared_ptr<const BatchData> batchOf(const Curve& curve);

} // namespace statewalk::graph
