#include "puzzles/graph/view/map_picture.h"

#include "puzzles/graph/formats/return_trips.h"
#include "puzzles/graph/view/layout.h"
#include "puzzles/graph/view/lettering.h"
#include "puzzles/graph/view/shapes.h"
#include "text/message.h"

#include <algorithm>
#include <numeric>

namespace statewalk::graph {
namespace {

constexpr int mostNodesInFull = 300;
constexpr std::size_t mostEdgesInFull = 800;

/// A dictionary lists each road from both ends, as two one-way edges. That keeps the order of each
/// node's successors, but one line is clearer than two arrows.
std::vector<Edge> edgesToDraw(const std::vector<Edge>& edges) {
    if (!std::ranges::all_of(edges, &Edge::oneWay)) return edges;
    ReturnTrips trips;
    std::vector<Edge> roads;
    for (const Edge& edge : edges)
        trips.add({edge.from, edge.to, edge.cost}, true, roads);
    return 2 * roads.size() == edges.size() ? roads : edges;
}

} // namespace

bool isLarge(const Network& network) {
    return network.size() > mostNodesInFull || network.edges().size() > mostEdgesInFull;
}

MapPicture::MapPicture(const GraphPuzzle& puzzle, const Look& look,
                       const std::optional<Layout>& layout)
    : network_(puzzle.network()), start_(nodeOf(puzzle.start())), goals_(puzzle.goals()),
      look_(look), texts_(puzzle, look) {
    if (layout) {
        plan_ = std::make_shared<MapPlan>(planFor(layout->boxes));
        origin_ = layout->origin;
        size_ = layout->size;
    } else {
        if (!isLarge(network_)) planInFull();
        frame();
    }
    if (plan_) {
        for (const Curve& curve : plan_->curves())
            lines_.push_back(batchOf(curve));
        return;
    }
    auto allEdges = std::make_shared<BatchData>();
    for (const Edge& edge : network_.edges())
        for (const int node : {edge.from, edge.to})
            allEdges->points.push_back(centreOf(node) - size_ * 0.5);
    lines_.push_back(allEdges);
}

MapPlan MapPicture::planFor(std::vector<Box> boxes) const {
    std::vector<int> nodes(network_.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    return planFor(nodes, std::move(boxes),
                   look_.editing ? network_.edges() : edgesToDraw(network_.edges()));
}

MapPlan MapPicture::planFor(const std::vector<int>& nodes, std::vector<Box> boxes,
                            std::vector<Edge> edges) const {
    const bool searched = look_.findings.order > 0;
    MapPlan::Contents contents{.boxes = std::move(boxes),
                               .edges = std::move(edges),
                               .searched = searched && look_.onPaper,
                               .walked = !searched && !look_.editing && !look_.watched,
                               .brief = look_.brief,
                               .onScreen = look_.pane.has_value()};
    if (look_.editing || !network_.allCostOne())
        for (const Edge& edge : contents.edges)
            contents.costs.push_back(texts_.writeCost(edge.cost));
    for (int index = 0; const int node : nodes) {
        const bool isGoal = std::ranges::binary_search(goals_, node);
        if (node == start_)
            contents.tags.push_back({index, isGoal ? say("start, goal") : say("start"), isGoal});
        else if (isGoal)
            contents.tags.push_back({index, say("goal"), true});
        ++index;
    }
    return MapPlan(std::move(contents));
}

Point MapPicture::centreOf(int node) const {
    return (plan_ ? plan_->boxes()[node].centre : network_.place(node)) + origin_;
}

Box MapPicture::boxOf(int node) const {
    return {centreOf(node), plan_ ? plan_->boxes()[node].size : texts_.sizeOf(node)};
}

std::optional<MapPicture::Layout> MapPicture::layout() const {
    if (!plan_) return {};
    return Layout{plan_->boxes(), origin_, size_, look_.brief};
}

std::optional<int> MapPicture::badgeAt(Point point) const {
    for (int index = 0; plan_ && index < std::ssize(plan_->tags()); ++index)
        if (plan_->tags()[index].box.grown(6).holds(point - origin_)) return plan_->tag(index).node;
    return {};
}

Box MapPicture::costBoxOf(int edge) const {
    if (plan_) return {plan_->costs()[edge].box.centre + origin_, plan_->costs()[edge].box.size};
    const Edge& ends = network_.edges()[edge];
    return {mix(centreOf(ends.from), centreOf(ends.to), 0.5), costBox("000")};
}

Point MapPicture::placeAt(Point point) const {
    const Point place = point - origin_ + network_.cornerOnSheet();
    return {std::round(place.x), std::round(place.y)};
}

std::optional<int> MapPicture::nodeAt(Point point) const {
    constexpr Point slack{10, 10};
    return nodeUnder(point, slack);
}

std::optional<int> MapPicture::nodeUnder(Point centre, Point box, std::optional<int> except) const {
    for (int node = network_.size() - 1; node >= 0; --node)
        if (node != except && std::abs(centreOf(node).y - centre.y) < box.y + nameRow &&
            boxOf(node).touches({centre, box}))
            return node;
    return {};
}

std::optional<int> MapPicture::edgeAt(Point point) const {
    std::optional<int> nearest;
    double least = 16;
    for (int index = 0; const Edge& edge : network_.edges()) {
        if (plan_ && !plan_->costs().empty() && costBoxOf(index).holds(point)) return index;
        const double gap = plan_
                               ? plan_->curves()[index].distanceTo(point - origin_)
                               : Curve({centreOf(edge.from), centreOf(edge.to)}).distanceTo(point);
        if (gap < least) {
            least = gap;
            nearest = index;
        }
        ++index;
    }
    return nearest;
}

// Statewalk no longer calls this, but programs written against release 1.0 may.
Sprite placeSprite(const Node& node, int decimals) {
    return {.shape = nodeShape,
            .size = boxSize(node),
            .label =
                node.name + (node.estimate ? "\nh = " + writeFigure(*node.estimate, decimals) : ""),
            .spoken = node.name};
}

std::shared_ptr<const BatchData> batchOf(const Curve& curve) {
    auto batch = std::make_shared<BatchData>();
    for (const Point point : curve.points())
        batch->points.push_back(point - curve.bounds().centre);
    return batch;
}

} // namespace statewalk::graph
