#include "puzzles/graph/view/map_picture.h"
#include "puzzles/graph/view/marks.h"
#include "puzzles/graph/view/shapes.h"
#include "text/message.h"

#include <algorithm>
#include <limits>
#include <map>

namespace statewalk::graph {

/// One picture in the making.
class MapPicture::Sketch {
public:
    Sketch(const MapPicture& map, const Moment& moment, bool joining)
        : map_(map), network_(map.network_), moment_(moment), here_(nodeOf(moment.from)),
          searched_(map.look_.findings.order > 0), joining_(joining), marks_(moment, network_) {
        choosePlan();
    }

    Picture finish() {
        if (!map_.plan_) addOutline();
        addEdges();
        if (searched_) addParentArrows();
        addTies(plan().costs());
        addTies(plan().tags());
        for (const auto& [node, index] : shown_)
            addNode(node);
        for (int index = 0; const MapPlan::Label& cost : plan().costs())
            add(idOf(Costs, index++), costShape, cost.box, cost.text);
        if (!moment_.editing && !moment_.flood && moment_.route && moment_.from == moment_.to)
            addChoices();
        addBadges();
        if (searched_) addKey();
        // On paper, the badge says where the start is. A search marks its node in another way.
        const bool atStartOnPaper = moment_.onPaper && here_ == map_.start_;
        const bool marksItsNode = searched_ || (moment_.flood && map_.plan_);
        if (!moment_.editing && !marksItsNode && !atStartOnPaper) addWalker();
        const Point focus =
            mix(map_.centreOf(here_), map_.centreOf(nodeOf(moment_.to)), moment_.fraction);
        return {map_.size_, std::move(sprites_), focus, map_.drawnOn_};
    }

private:
    static constexpr std::size_t mostNeighboursShown = 40;
    /// Each kind of sprite has its own range of ids, so that a thing keeps its id between steps.
    enum Ids { Edges = 2, Costs, Ties, Orders, Parents, Keys, Plates, Glows, Others };

    static int idOf(Ids range, int index) { return walkerId + range * mostNodes + index; }

    /// The map's own plan serves, unless a node is being moved or only a part is drawn in full.
    void choosePlan() {
        if (!map_.plan_) return planRoundWalker();
        for (int node = 0; node < network_.size(); ++node)
            shown_[node] = node;
        if (!moment_.editing || joining_ || !holdsNode()) return;
        std::vector<Box> boxes = map_.plan_->boxes();
        boxes.at(moment_.grip->sprite).centre = boxes.at(moment_.grip->sprite).centre + dragged();
        ownPlan_ = std::make_unique<MapPlan>(map_.planFor(std::move(boxes)));
    }

    void planRoundWalker() {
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
        ownPlan_ =
            std::make_unique<MapPlan>(map_.planFor(nodes, std::move(boxes), std::move(edges)));
    }

    [[nodiscard]] const MapPlan& plan() const { return ownPlan_ ? *ownPlan_ : *map_.plan_; }
    [[nodiscard]] const Box& boxOf(int node) const { return plan().boxes()[shown_.at(node)]; }
    [[nodiscard]] bool isHeld(int id) const { return moment_.grip && moment_.grip->sprite == id; }
    [[nodiscard]] bool holdsNode() const { return moment_.grip && moment_.grip->sprite < walkerId; }
    [[nodiscard]] Point dragged() const {
        return moment_.grip ? moment_.grip->dragged.value_or(Point{}) : Point{};
    }

    /// The edge of the plan that leads from one node to another. Of parallel edges, it is the
    /// cheapest, as in a search.
    [[nodiscard]] std::optional<int> edgeBetween(int fromNode, int toNode) const {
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

    [[nodiscard]] std::optional<int> edgeToParent(const Finding& finding) const {
        if (!finding.parent || finding.parent == finding.state) return {};
        const int node = nodeOf(finding.state);
        const int parent = nodeOf(*finding.parent);
        return finding.backward ? edgeBetween(node, parent) : edgeBetween(parent, node);
    }

    Sprite& add(int id, const SpriteShape& shape, const Box& box, const std::string& label = {}) {
        return sprites_.emplace_back(Sprite{.id = id,
                                            .shape = shape,
                                            .centre = box.centre + map_.origin_,
                                            .size = box.size,
                                            .label = label});
    }

    Sprite& addLine(int id, const SpriteShape& shape, Point tail, Point tip) {
        return add(id, shape, {mix(tail, tip, 0.5), tip - tail});
    }

    /// A large graph's edges, the nodes that the search has reached, and the route.
    void addOutline() {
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

    void addBatch(int layer, const std::shared_ptr<const BatchData>& bulk, Role role) {
        if (bulk->points.empty()) return;
        sprites_.push_back(
            {.id = idOf(Others, layer),
             .shape = edgeBatchShape,
             .centre = map_.size_ * 0.5,
             .size = map_.size_ - (moment_.editing ? network_.cornerOnSheet() * 2 : Point{}),
             .role = role,
             .bulk = bulk});
    }

    void addEdges() {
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
        if (joining_ && holdsNode() && moment_.grip->dragged) {
            const Point tail = map_.centreOf(moment_.grip->sprite) - map_.origin_;
            addLine(idOf(Others, 3), edgeShape, tail, tail + dragged()).role = Role::Frontier;
        }
    }

    void addParentArrows() {
        for (const auto& [node, finding] : marks_.findings) {
            const auto edge = edgeToParent(*finding);
            if (!edge) continue;
            const Curve& arrow = plan().parentArrow(*edge, plan().edges()[*edge].to == node);
            addLine(idOf(Parents, node), parentShape, arrow.at(0), arrow.at(1));
        }
    }

    void addNode(int node) {
        const auto found = marks_.findings.find(node);
        const Finding* finding = found == marks_.findings.end() ? nullptr : found->second;
        const Role role = marks_.roles.empty() ? Role::Unborn : marks_.roles[node];
        if (role == Role::Expanded || role == Role::Solution)
            add(idOf(Plates, node), plateShape, boxOf(node)).tint = marks_.distances[node];
        Sprite& sprite = add(node, nodeShape, boxOf(node), map_.texts_.labelOf(node, finding));
        sprite.spoken = network_.name(node);
        sprite.tint = map_.texts_.orderWidth();
        sprite.home = std::ranges::binary_search(map_.goals_, node);
        sprite.movable = moment_.editing;
        sprite.raised = isHeld(node) || (searched_ && finding && node == here_);
        sprite.role = role;
        if (!finding) return;
        Sprite& order =
            add(idOf(Orders, node), orderShape, map_.texts_.orderPart(boxOf(node)), finding->order);
        order.role = role;
        order.raised = node == here_; // to stay in front of its box
    }

    void addTies(const std::vector<MapPlan::Label>& labels) {
        for (const MapPlan::Label& label : labels)
            if (label.tiedTo)
                addLine(idOf(Ties, ties_++), tieShape, label.box.centre, *label.tiedTo);
    }

    /// "start" and "goal". One that is being dragged is under the pointer.
    void addBadges() {
        for (int index = 0; index < std::ssize(plan().tags()); ++index) {
            const MapPlan::Tag& tag = plan().tag(index);
            const auto shown = std::ranges::find(shown_, tag.node, &Shown::value_type::second);
            const int id = badgeIds + shown->first;
            Sprite& badge = add(id, badgeShape, plan().tags()[index].box, tag.words);
            badge.home = tag.ringed;
            badge.movable = moment_.editing;
            badge.raised = isHeld(id);
            if (!badge.raised) continue;
            // The keyboard holds it at the very middle of a node, where it would hide the name.
            const Point held = moment_.grip->at.value_or(badge.centre + dragged());
            if ((held - map_.centreOf(shown->first)).length() > 1) badge.centre = held;
        }
    }

    /// The line under a search that explains its marks.
    void addKey() {
        const Box line{Point{map_.size_.x / 2, map_.size_.y - 17} - map_.origin_,
                       {map_.size_.x - 20, 30}};
        std::string words = say("the order of exploring") + '\t' + say("where it came from");
        if (map_.texts_.writesSums()) words += '\t' + say("cost so far + estimate = total");
        add(idOf(Others, 4), keyShape, line, words);
    }

    /// It stands at the corner of a node's box, and comes down to the edge to travel.
    void addWalker() {
        const int next = nodeOf(moment_.to);
        const double share = ease(moment_.fraction);
        Box walker = perchAt(boxOf(here_));
        walker.centre = mix(walker.centre, perchAt(boxOf(next)).centre, share);
        if (const auto edge = edgeBetween(here_, next); edge && here_ != next) {
            const bool forwards = plan().edges()[*edge].from == shown_.at(here_);
            walker.centre =
                mix(walker.centre, plan().curves()[*edge].at(forwards ? share : 1 - share),
                    std::min({1.0, 4 * moment_.fraction, 4 * (1 - moment_.fraction)}));
        }
        if (isHeld(walkerId)) walker.centre = walker.centre + dragged();
        if (!map_.plan_) walker.size = atLeast(walker.size, Point{1, 1} * (map_.size_.x / 40));
        Sprite& sprite = add(walkerId, walkerShape, walker);
        sprite.spoken = say("The walker, at %1", network_.name(next));
        sprite.raised = isHeld(walkerId);
        sprite.movable = true;
    }

    /// Lights each neighbour, and shows the digit that leads to it, and the hint.
    void addChoices() {
        if (std::ranges::binary_search(map_.goals_, here_)) return;
        const auto steps = network_.stepsFrom(here_);
        for (const Step& step : steps.first(std::min(steps.size(), mostNeighboursShown)))
            if (const int next = nodeOf(step.state); shown_.contains(next))
                add(idOf(Glows, next), glowShape, boxOf(next));
        for (int i = 0; i < std::min<int>(9, std::ssize(steps)); ++i)
            if (const int next = nodeOf(steps[i].state); shown_.contains(next))
                add(idOf(Keys, i), tagShape, keyAt(boxOf(next)), std::to_string(i + 1));
        const auto hinted = std::ranges::find(steps, moment_.hint, &Step::move);
        if (hinted == steps.end()) return;
        const int next = nodeOf(hinted->state);
        const Curve line = Curve::between(
            boxOf(here_), {map_.centreOf(next) - map_.origin_, map_.texts_.sizeOf(next)}, 0);
        addLine(idOf(Others, 5), arrowShape, line.at(0), line.at(1));
    }

    const MapPicture& map_;
    const Network& network_;
    const Moment& moment_;
    int here_;
    bool searched_;
    bool joining_;
    Marks marks_;
    std::unique_ptr<MapPlan> ownPlan_;
    using Shown = std::map<int, int>;
    Shown shown_; ///< each node's index in the plan
    int ties_ = 0;
    std::vector<Sprite> sprites_;
};

Picture MapPicture::draw(const Moment& moment, bool joining) const {
    return Sketch(*this, moment, joining).finish();
}

} // namespace statewalk::graph
