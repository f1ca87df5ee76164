#include "puzzles/graph/view/map_sketch.h"

#include "puzzles/graph/view/shapes.h"
#include "text/message.h"

#include <algorithm>
#include <limits>

namespace statewalk::graph {

Picture MapPicture::Sketch::finish() {
    if (!map_.plan_) addOutline();
    addEdges();
    if (awaitsAMove()) addOpenRoads();
    if (searched_ && moment_.onPaper) addParentArrows();
    addTies(plan().costs());
    addTies(plan().tags());
    for (const auto& [node, index] : shown_)
        addNode(node);
    if (awaitsAMove()) addChoices(); // before the costs, so that a hint hides none
    addCosts();
    addBadges();
    if (searched_ && moment_.onPaper) addKey();
    // On paper, the badge says where the start is. A search marks its node in another way.
    const bool atStartOnPaper = moment_.onPaper && here_ == map_.start_;
    const bool marksItsNode = searched_ || (moment_.flood && map_.plan_);
    if (!moment_.editing && !marksItsNode && !atStartOnPaper) addWalker();
    const Point focus =
        mix(map_.centreOf(here_), map_.centreOf(nodeOf(moment_.to)), moment_.fraction);
    return {map_.size_, std::move(sprites_), focus, map_.drawnOn_};
}

/// The map's own plan serves, unless a node is being moved or only a part is drawn in full.
void MapPicture::Sketch::choosePlan() {
    if (!map_.plan_) return planRoundWalker();
    for (int node = 0; node < network_.size(); ++node)
        shown_[node] = node;
    if (!moment_.editing || joining_ || !holdsNode()) return;
    std::vector<Box> boxes = map_.plan_->boxes();
    Box& held = boxes.at(moment_.grip.value_or(Grip()).sprite);
    held.centre = held.centre + dragged();
    ownPlan_ = std::make_unique<MapPlan>(map_.planFor(std::move(boxes)));
}

void MapPicture::Sketch::planRoundWalker() {
    std::vector<int> nodes;
    std::vector<Box> boxes;
    // A name that would cover another is left out, unless the walker needs it.
    const auto show = [&](int node) {
        const Box box{network_.place(node) + (isHeld(node) && !joining_ ? dragged() : Point{}),
                      map_.texts_.sizeOf(node)};
        const bool covers =
            std::ranges::any_of(boxes, [&](const Box& other) { return other.touches(box); });
        const bool needed = node == here_ || node == nodeOf(moment_.to) || isHeld(node);
        if ((needed || !covers) &&
            shown_.try_emplace(node, static_cast<int>(nodes.size())).second) {
            nodes.push_back(node);
            boxes.push_back(box);
        }
        return shown_.contains(node);
    };
    for (const int node : {here_, nodeOf(moment_.to), map_.start_})
        show(node);
    for (std::size_t i = 0; i < std::min(map_.goals_.size(), mostNeighboursShown); ++i)
        show(map_.goals_[i]);
    std::vector<Edge> edges;
    const auto steps = network_.stepsFrom(here_);
    for (const Step& step : steps.first(std::min(steps.size(), mostNeighboursShown)))
        if (const int next = nodeOf(step.state); show(next))
            edges.push_back({shown_.at(here_), shown_.at(next), step.cost, true});
    ownPlan_ = std::make_unique<MapPlan>(map_.planFor(nodes, std::move(boxes), std::move(edges)));
}

Point MapPicture::Sketch::dragged() const {
    return moment_.grip ? moment_.grip->dragged.value_or(Point{}) : Point{};
}

/// The edge of the plan that leads from one node to another. Of parallel edges, it is the
/// cheapest, as in a search.
std::optional<int> MapPicture::Sketch::edgeBetween(int fromNode, int toNode) const {
    if (!shown_.contains(fromNode) || !shown_.contains(toNode)) return {};
    const std::pair ends(shown_.at(fromNode), shown_.at(toNode));
    std::optional<int> best;
    double least = std::numeric_limits<double>::infinity();
    for (int index = 0; const Edge& edge : plan().edges()) {
        const bool joins = ends == std::pair(edge.from, edge.to) ||
                           (!edge.oneWay && ends == std::pair(edge.to, edge.from));
        if (joins && edge.cost < least) {
            least = edge.cost;
            best = index;
        }
        ++index;
    }
    return best;
}

std::optional<int> MapPicture::Sketch::edgeToParent(const Finding& finding) const {
    if (!finding.parent || finding.parent == finding.state) return {};
    const int node = nodeOf(finding.state);
    const int parent = nodeOf(*finding.parent);
    return finding.backward ? edgeBetween(node, parent) : edgeBetween(parent, node);
}

Sprite& MapPicture::Sketch::add(int id, const SpriteShape& shape, const Box& box,
                                const std::string& label) {
    return sprites_.emplace_back(Sprite{.id = id,
                                        .shape = shape,
                                        .centre = box.centre + map_.origin_,
                                        .size = box.size,
                                        .label = label});
}

Sprite& MapPicture::Sketch::addLine(int id, const SpriteShape& shape, Point tail, Point tip) {
    return add(id, shape, {mix(tail, tip, 0.5), tip - tail});
}

/// A large graph's edges, the nodes that the search has reached, and the route.
void MapPicture::Sketch::addOutline() {
    auto route = std::make_shared<BatchData>();
    for (const auto& [arc, role] : marks_.arcs)
        for (const int node : {arc.first, arc.second})
            route->points.push_back(map_.centreOf(node) - map_.size_ * 0.5);
    auto dots = std::make_shared<BatchData>();
    for (int node = 0; node < std::ssize(marks_.roles); ++node) {
        if (marks_.roles[node] == Role::Unborn) continue;
        dots->points.push_back(map_.centreOf(node) - map_.size_ * 0.5);
        dots->cells.push_back(static_cast<std::uint8_t>(marks_.roles[node]));
    }
    addBatch(0, map_.lines_.front(), Role::Unborn);
    addBatch(1, dots, Role::Unborn);
    addBatch(2, route, Role::Solution);
}

void MapPicture::Sketch::addBatch(int layer, const std::shared_ptr<const BatchData>& bulk,
                                  Role role) {
    if (bulk->points.empty()) return;
    sprites_.push_back(
        {.id = idOf(Others, layer),
         .shape = edgeBatchShape,
         .centre = map_.size_ * 0.5,
         .size = map_.size_ - (moment_.editing ? network_.cornerOnSheet() * 2 : Point{}),
         .role = role,
         .bulk = bulk});
}

void MapPicture::Sketch::addEdges() {
    std::vector<Role> roles(plan().edges().size());
    for (const Finding& finding : moment_.findings)
        if (const auto edge = edgeToParent(finding)) roles[*edge] = Role::Expanded;
    for (const auto& [arc, role] : marks_.arcs)
        if (const auto edge = edgeBetween(arc.first, arc.second))
            roles[*edge] = std::max(roles[*edge], role);
    for (int index = 0; const Curve& curve : plan().curves()) {
        Sprite& sprite = add(idOf(Edges, index), edgeShape, curve.bounds());
        sprite.tint = plan().edges()[index].oneWay ? 1 : 0;
        sprite.role = roles[index];
        sprite.bulk = ownPlan_ ? batchOf(curve) : map_.lines_[index];
        ++index;
    }
    if (const auto& grip = moment_.grip; joining_ && grip && holdsNode() && grip->dragged) {
        const Point tail = map_.centreOf(grip->sprite) - map_.origin_;
        addLine(idOf(Others, 3), edgeShape, tail, tail + dragged()).role = Role::Frontier;
    }
}

/// A brief map has the costs of the whole route or none, since a part would add up wrongly.
void MapPicture::Sketch::addCosts() {
    const std::vector<MapPlan::Label>& costs = plan().costs();
    std::vector<int> edges;
    for (int edge = 0; edge < std::ssize(costs); ++edge)
        if (!map_.look_.brief ||
            std::ranges::find(sprites_, idOf(Edges, edge), &Sprite::id)->role == Role::Solution)
            edges.push_back(edge);
    if (std::ranges::any_of(edges, [&](int edge) { return costs[edge].text.empty(); })) return;
    for (const int edge : edges)
        add(idOf(Costs, edge), costShape, costs[edge].box, costs[edge].text);
}

void MapPicture::Sketch::addParentArrows() {
    for (const auto& [node, finding] : marks_.findings) {
        const auto edge = edgeToParent(*finding);
        if (!edge) continue;
        const Curve& arrow = plan().parentArrow(*edge, plan().edges()[*edge].to == node);
        addLine(idOf(Parents, node), parentShape, arrow.at(0), arrow.at(1));
    }
}

void MapPicture::Sketch::addNode(int node) {
    const auto found = marks_.findings.find(node);
    const Finding* finding = found == marks_.findings.end() ? nullptr : found->second;
    const Role role = marks_.roles.empty() ? Role::Unborn : marks_.roles[node];
    if (role == Role::Expanded || role == Role::Solution)
        add(idOf(Plates, node), plateShape, boxOf(node)).tint = marks_.distances[node];
    Sprite& sprite =
        add(node, nodeShape, boxOf(node), map_.texts_.labelOf(node, finding, node == here_));
    sprite.spoken = network_.name(node);
    sprite.tint = finding ? map_.texts_.orderWidth() : 0;
    sprite.home = std::ranges::binary_search(map_.goals_, node);
    sprite.movable = moment_.editing;
    sprite.raised = isHeld(node) || (map_.plan_ && role != Role::Unborn && node == here_);
    sprite.role = role;
    if (!finding || !searched_) return;
    Sprite& order =
        add(idOf(Orders, node), orderShape, map_.texts_.orderPart(boxOf(node)), finding->order);
    order.role = role;
    order.home = finding->solved && !moment_.onPaper;
    if (order.home) order.label.clear();
    order.raised = node == here_; // to stay in front of its box
}

void MapPicture::Sketch::addTies(const std::vector<MapPlan::Label>& labels) {
    for (const MapPlan::Label& label : labels)
        if (label.tiedTo) addLine(idOf(Ties, ties_++), tieShape, label.box.centre, *label.tiedTo);
}

/// The line under a search on paper that explains its marks.
void MapPicture::Sketch::addKey() {
    const Box line{Point{map_.size_.x / 2, map_.size_.y - 17} - map_.origin_,
                   {map_.size_.x - 20, 30}};
    const std::string words = say("the order of exploring") + '\t' + say("where it came from");
    add(idOf(Others, 4), keyShape, line, words);
}

Picture MapPicture::draw(const Moment& moment, bool joining) const {
    return Sketch(*this, moment, joining).finish();
}

} // namespace statewalk::graph
