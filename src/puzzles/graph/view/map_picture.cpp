#include "puzzles/graph/view/map_picture.h"

#include "puzzles/graph/view/edge_curves.h"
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
constexpr Point editorMargin{115, 65};
constexpr Point editorSize{1100, 650};
constexpr Point smallestPicture{680, 380};
constexpr double roomForKey = 36;

/// The factor by which the distances between boxes must grow, or may shrink, so that every two have
/// `gap` between them, and two with an edge have `edgeGap`.
double spreadNeeded(const Network& network, const std::vector<Box>& boxes, Point gap,
                    Point edgeGap) {
    constexpr double widest = 6;
    std::vector<double> needs(boxes.size());
    const auto keepApart = [&](int first, int second, Point room) {
        const Point apart = network.place(first) - network.place(second);
        const Point wanted = (boxes[first].size + boxes[second].size) * 0.5 + room;
        const double need = std::min(
            {widest, wanted.x / (std::abs(apart.x) + 1e-9), wanted.y / (std::abs(apart.y) + 1e-9)});
        for (const int node : {first, second})
            needs[node] = std::max(needs[node], first == second ? 0 : need);
    };
    for (int first = 0; first < network.size(); ++first)
        for (int second = 0; second < first; ++second)
            keepApart(first, second, gap);
    for (const Edge& edge : network.edges())
        keepApart(edge.from, edge.to, edgeGap);
    // A few nodes that are very close must not make the whole map small. They are parted later.
    std::ranges::sort(needs);
    return std::min(needs.back() * 1.001, 1.5 * needs[needs.size() / 2]);
}

Bounds boundsOfPlaces(const Network& network) {
    std::vector<Point> places(network.size());
    for (int node = 0; node < network.size(); ++node)
        places[node] = network.place(node);
    return Bounds(places);
}

Point gapBetweenBoxes(const Look& look) {
    return look.editing ? Point{} : Point{52, 26}; // there is room for the walker and a key
}

} // namespace

bool isLarge(const Network& network) {
    return network.size() > mostNodesInFull || network.edges().size() > mostEdgesInFull;
}

MapPicture::MapPicture(const GraphPuzzle& puzzle, const Look& look)
    : network_(puzzle.network()), start_(nodeOf(puzzle.start())), goals_(puzzle.goals()),
      look_(look), texts_(puzzle, look) {
    std::ranges::sort(goals_);
    if (!isLarge(network_)) planInFull();
    frame();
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

std::vector<Box> MapPicture::boxesAt(double spread) const {
    std::vector<Box> boxes(network_.size());
    for (int node = 0; node < network_.size(); ++node)
        boxes[node] = {network_.place(node) * spread, texts_.sizeOf(node)};
    partBoxes(boxes, gapBetweenBoxes(look_));
    return boxes;
}

void MapPicture::planInFull() {
    plan_ = planFor(boxesAt(1));
    if (look_.editing) return;
    Point cost = costBox("0");
    for (const MapPlan::Label& label : plan_->costs())
        cost = atLeast(cost, label.box.size);
    const Point edgeGap = cost + (look_.findings.order > 0 ? Point{56, 48} : Point{44, 40});
    const Point extent = boundsOfPlaces(network_).size() + Point{1, 1};
    const Point room = smallestPicture - Point{200, 160};
    double spread = std::max(spreadNeeded(network_, plan_->boxes(), gapBetweenBoxes(look_), edgeGap),
                             std::min(room.x / extent.x, room.y / extent.y));
    plan_ = planFor(boxesAt(spread));
    const int widenings = network_.edges().size() <= mostEdgesTidied ? 3 : 0;
    for (int tries = 0; tries < widenings && plan_->crowded(); ++tries)
        plan_ = planFor(boxesAt(spread *= 1.15));
}

MapPlan MapPicture::planFor(std::vector<Box> boxes) const {
    std::vector<int> nodes(network_.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    return planFor(nodes, std::move(boxes), network_.edges());
}

MapPlan MapPicture::planFor(const std::vector<int>& nodes, std::vector<Box> boxes,
                            std::vector<Edge> edges) const {
    const bool searched = look_.findings.order > 0;
    MapPlan::Contents contents{.boxes = std::move(boxes),
                               .edges = std::move(edges),
                               .searched = searched,
                               .walked = !searched && !look_.editing};
    if (look_.editing || !network_.allCostOne())
        for (const Edge& edge : contents.edges)
            contents.costs.push_back(texts_.writeCost(edge.cost));
    for (int index = 0; const int node : nodes) {
        const bool isGoal = std::ranges::binary_search(goals_, node);
        if (node == start_)
            contents.tags.push_back({index, isGoal ? say("start, goal") : say("start")});
        else if (isGoal)
            contents.tags.push_back({index, say("goal")});
        ++index;
    }
    return MapPlan(std::move(contents));
}

void MapPicture::frame() {
    const Bounds places = boundsOfPlaces(network_);
    if (look_.editing) {
        origin_ = editorMargin + network_.cornerOnSheet();
        size_ = atLeast(places.most + origin_ + editorMargin, editorSize);
        drawnOn_ = {places.least + origin_, places.size()};
        return;
    }
    const Box all = plan_ ? plan_->bounds().box().grown(10) : places.box().grown(120);
    size_ = atLeast(all.size, smallestPicture);
    origin_ = size_ * 0.5 - all.centre;
    if (look_.findings.order > 0) size_.y += roomForKey;
}

Point MapPicture::centreOf(int node) const {
    return (plan_ ? plan_->boxes()[node].centre : network_.place(node)) + origin_;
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
        const double gap = plan_ ? plan_->curves()[index].distanceTo(point - origin_)
                                 : Curve({centreOf(edge.from), centreOf(edge.to)}).distanceTo(point);
        if (gap < least) {
            least = gap;
            nearest = index;
        }
        ++index;
    }
    return nearest;
}

Sprite placeSprite(const Node& node, int decimals) {
    return {.shape = nodeShape,
            .size = boxSize(node),
            .label = node.name + (node.estimate ? "\nh = " + writeFigure(*node.estimate, decimals) : ""),
            .spoken = node.name};
}

std::shared_ptr<const BatchData> batchOf(const Curve& curve) {
    auto batch = std::make_shared<BatchData>();
    for (const Point point : curve.points())
        batch->points.push_back(point - curve.bounds().centre);
    return batch;
}

} // namespace statewalk::graph
