#include "puzzles/graph/view/map_picture.h"

#include "puzzles/graph/names.h"
#include "puzzles/graph/solver/heuristics.h"
#include "puzzles/graph/view/layout.h"
#include "puzzles/graph/view/shapes.h"
#include "text/message.h"

#include <algorithm>
#include <map>
#include <set>

namespace statewalk::graph {
namespace {

constexpr int mostNodesInFull = 300;
constexpr std::size_t mostEdgesInFull = 800;
constexpr std::size_t mostNeighboursShown = 40;
constexpr Point editorMargin{115, 65};
constexpr Point editorSize{1100, 650};
constexpr Point smallestPicture{640, 420};
constexpr double tagHeight = 28;

/// Where a line from the middle of a box, towards `way`, leaves it.
Point rimOf(Point box, Point way) {
    return way * std::min({0.45, (box.x / 2 + 2) / (std::abs(way.x) + 1e-9),
                           (box.y / 2 + 2) / (std::abs(way.y) + 1e-9)});
}

Point atLeast(Point point, Point least) {
    return {std::max(point.x, least.x), std::max(point.y, least.y)};
}

int decimalsOnMap(const Network& network) {
    std::vector<double> numbers;
    for (const Edge& edge : network.edges())
        numbers.push_back(edge.cost);
    for (const Node& node : network.nodes())
        numbers.push_back(node.estimate.value_or(0));
    return decimalsToTellApart(std::move(numbers));
}

} // namespace

/// One picture in the making.
class MapPicture::Sketch {
public:
    Sketch(const MapPicture& map, const Moment& moment, bool joining)
        : map_(map), network_(map.network_), moment_(moment), here_(nodeOf(moment.from)),
          joining_(joining),
          showsEstimates_(moment.editing ||
                          (moment.heuristic ? *moment.heuristic == givenEstimatesName
                                            : map.estimatesSuitGoal_)) {
        if (moment.route) noteRoute(*moment.route);
        if (moment.flood) noteFlood(*moment.flood);
        if (moment.flood) noteFlood(moment.ripples);
    }

    Picture finish() {
        if (map_.isLarge())
            addOutline();
        else
            addInFull();
        addTag(startId, map_.start_ == map_.goal_ ? say("start, goal") : say("start"),
               under(map_.start_));
        if (map_.start_ != map_.goal_) addTag(goalId, say("goal"), under(map_.goal_));
        if (!moment_.editing) addWalker();
        if (!moment_.editing && !moment_.flood && moment_.route && moment_.from == moment_.to)
            addChoices();
        const Point focus = mix(centreOf(here_), centreOf(nodeOf(moment_.to)), moment_.fraction);
        return {map_.size_, std::move(sprites_), focus, map_.drawnOn_};
    }

private:
    static constexpr int startId = walkerId + 1;
    static constexpr int goalId = walkerId + 2;
    static constexpr int hintId = walkerId + 3;
    static constexpr int firstBatchId = walkerId + 4;
    static constexpr int firstKeyId = walkerId + 10;
    static constexpr int firstRoadId = walkerId + 20;

    void noteRoute(const Path& route) {
        for (int i = route.length() - 1; i >= 0; --i)
            arcs_[{nodeOf(route.stateAfter(i)), route.steps[i].move}] =
                i < moment_.movesWalked ? Role::Solution : Role::Frontier;
    }

    void noteFlood(const ReachedStates& flood) {
        roles_.resize(network_.size());
        std::optional<int> last;
        for (const auto& [state, role] : flood) {
            const int node = nodeOf(state);
            roles_[node] = role;
            if (role != Role::Solution) continue;
            if (last) arcs_[{*last, node}] = Role::Solution;
            last = node;
        }
    }

    [[nodiscard]] bool isHeld(int node) const {
        return moment_.grip && moment_.grip->sprite == node;
    }
    [[nodiscard]] Point dragged() const {
        return moment_.grip ? moment_.grip->dragged.value_or(Point{}) : Point{};
    }
    [[nodiscard]] Point centreOf(int node) const {
        return map_.centreOf(node) + (isHeld(node) && !joining_ ? dragged() : Point{});
    }
    [[nodiscard]] Point boxOf(int node) const { return boxSize(network_.nodes()[node]); }
    [[nodiscard]] Point under(int node) const {
        return centreOf(node) + Point{-boxOf(node).x / 2, boxOf(node).y / 2 + 8};
    }

    void addInFull() {
        addRoads(network_.edges());
        for (int node = 0; node < network_.size(); ++node)
            addPlace(node);
    }

    /// A large graph is a web of lines, with detail only round the walker.
    void addOutline() {
        auto route = std::make_shared<BatchData>();
        for (const auto& [arc, role] : arcs_)
            for (const int node : {arc.first, arc.second})
                route->points.push_back(centreOf(node) - map_.size_ * 0.5);
        auto dots = std::make_shared<BatchData>();
        for (int node = 0; node < std::ssize(roles_); ++node) {
            if (roles_[node] == Role::Unborn) continue;
            dots->points.push_back(centreOf(node) - map_.size_ * 0.5);
            dots->cells.push_back(static_cast<std::uint8_t>(roles_[node]));
        }
        addBatch(0, map_.allEdges_, Role::Unborn);
        addBatch(1, dots, Role::Unborn);
        addBatch(2, route, Role::Solution);

        std::set<int> nodes{here_, nodeOf(moment_.to), map_.start_, map_.goal_};
        std::vector<Edge> edges;
        const auto steps = network_.stepsFrom(here_);
        for (const Step& step : steps.first(std::min(steps.size(), mostNeighboursShown))) {
            edges.push_back({here_, step.move, step.cost, true});
            nodes.insert(step.move);
        }
        addRoads(edges);
        for (const int node : nodes)
            addPlace(node);
    }

    void addBatch(int layer, const std::shared_ptr<const BatchData>& bulk, Role role) {
        if (bulk->points.empty()) return;
        sprites_.push_back(
            {.id = firstBatchId + layer,
             .shape = edgeBatchShape,
             .centre = map_.size_ * 0.5,
             .size = map_.size_ - (moment_.editing ? network_.cornerOnSheet() * 2 : Point{}),
             .role = role,
             .bulk = bulk});
    }

    [[nodiscard]] Role roleOf(const Edge& edge) const {
        const auto along = [&](int from, int to) {
            const auto found = arcs_.find({from, to});
            return found == arcs_.end() ? Role::Unborn : found->second;
        };
        return std::max(along(edge.from, edge.to),
                        edge.oneWay ? Role::Unborn : along(edge.to, edge.from));
    }

    void addRoads(const std::vector<Edge>& edges) {
        const int count = static_cast<int>(edges.size());
        std::vector<Point> middles;
        for (int id = firstRoadId; const Edge& edge : edges) {
            const auto [tail, tip] = map_.lineOf(edge, centreOf(edge.from), centreOf(edge.to));
            addRoad(id++, tail, tip, edge.oneWay, roleOf(edge));
            middles.push_back(mix(tail, tip, edge.oneWay ? 0.36 : 0.5));
        }
        for (int i = 0; i < count && (moment_.editing || !network_.allCostOne()); ++i)
            addTag(firstRoadId + count + i, writeFigure(edges[i].cost, map_.decimals_), middles[i],
                   false);
        if (joining_ && moment_.grip && moment_.grip->dragged) {
            const Point tail = centreOf(moment_.grip->sprite);
            addRoad(hintId, tail, tail + dragged(), false, Role::Frontier);
        }
    }

    void addRoad(int id, Point tail, Point tip, bool oneWay, Role role) {
        sprites_.push_back({.id = id,
                            .shape = edgeShape,
                            .centre = mix(tail, tip, 0.5),
                            .size = tip - tail,
                            .tint = oneWay ? 1.0 : 0.0,
                            .role = role});
    }

    void addPlace(int node) {
        Sprite& sprite = sprites_.emplace_back(placeSprite(network_.nodes()[node], map_.decimals_));
        if (!showsEstimates_) sprite.label = network_.name(node);
        sprite.id = node;
        sprite.centre = centreOf(node);
        sprite.home = node == map_.goal_;
        sprite.movable = moment_.editing;
        sprite.raised = isHeld(node);
        if (!roles_.empty()) sprite.role = roles_[node];
    }

    void addTag(int id, const std::string& text, Point centre, bool bold = true) {
        sprites_.push_back({.id = id,
                            .shape = nodeShape,
                            .centre = centre,
                            .size = {std::max(tagHeight, 12.0 * widthOf(text) + 8), tagHeight},
                            .label = text,
                            .tint = bold ? 1.0 : 0.0});
    }

    /// It stands on top of a node's box, and comes down to the edge to travel.
    void addWalker() {
        const double size = std::max(54.0, map_.isLarge() ? map_.size_.x / 40 : 0);
        const int next = nodeOf(moment_.to);
        const auto perch = [&](int node) {
            return centreOf(node) - Point{0, boxOf(node).y / 2 + 13};
        };
        Point centre = mix(perch(here_), perch(next), ease(moment_.fraction));
        if (here_ != next)
            centre.y += std::min({1.0, 4 * moment_.fraction, 4 * (1 - moment_.fraction)}) *
                        (boxOf(next).y / 2 + 13);
        sprites_.push_back({.id = walkerId,
                            .shape = walkerShape,
                            .centre = centre + (isHeld(walkerId) ? dragged() : Point{}),
                            .size = {size, size},
                            .spoken = say("The walker, at %1", network_.name(next)),
                            .raised = isHeld(walkerId),
                            .movable = true});
    }

    /// The digit that leads to each neighbour, and the hint.
    void addChoices() {
        const auto steps = network_.stepsFrom(here_);
        for (int i = 0; i < std::min<int>(9, std::ssize(steps)); ++i) {
            const Point box = boxOf(steps[i].move);
            addTag(firstKeyId + i, std::to_string(i + 1),
                   centreOf(steps[i].move) + Point{box.x / 2, -box.y / 2});
        }
        if (!moment_.hint) return;
        const auto [tail, tip] =
            map_.lineOf({here_, *moment_.hint}, centreOf(here_), centreOf(*moment_.hint));
        sprites_.push_back({hintId, arrowShape, mix(tail, tip, 0.5), tip - tail});
    }

    const MapPicture& map_;
    const Network& network_;
    const Moment& moment_;
    int here_;
    bool joining_;
    bool showsEstimates_;
    std::map<std::pair<int, int>, Role> arcs_; ///< of the route
    std::vector<Role> roles_;                  ///< by node, while a search is shown
    std::vector<Sprite> sprites_;
};

MapPicture::MapPicture(const Network& network, int start, int goal, bool editing)
    : network_(network), start_(start), goal_(goal),
      estimatesSuitGoal_(!estimatesAreForAnotherGoal(network, goal)),
      decimals_(decimalsOnMap(network)) {
    std::vector<Point> corners;
    for (int node = 0; node < network.size(); ++node) {
        const Point room = boxSize(network.nodes()[node]) * 0.5 + Point{36, 36};
        corners.push_back(network.place(node) - (editing ? Point{} : room));
        corners.push_back(network.place(node) + (editing ? Point{} : room));
    }
    const Bounds bounds(corners);
    if (editing) {
        origin_ = editorMargin + network.cornerOnSheet();
        size_ = atLeast(bounds.most + origin_ + editorMargin, editorSize);
        drawnOn_ = {bounds.least + origin_, bounds.size()};
    } else {
        size_ = atLeast(bounds.size(), smallestPicture);
        origin_ = (size_ - bounds.size()) * 0.5 - bounds.least;
    }
    if (!isLarge()) return;
    auto allEdges = std::make_shared<BatchData>();
    for (const Edge& edge : network.edges())
        for (const int node : {edge.from, edge.to})
            allEdges->points.push_back(centreOf(node) - size_ * 0.5);
    allEdges_ = allEdges;
}

bool MapPicture::isLarge() const {
    return network_.size() > mostNodesInFull || network_.edges().size() > mostEdgesInFull;
}

Picture MapPicture::draw(const Moment& moment, bool joining) const {
    return Sketch(*this, moment, joining).finish();
}

std::pair<Point, Point> MapPicture::lineOf(const Edge& edge, Point from, Point to) const {
    const Point way = to - from;
    const bool paired = edge.oneWay && !isLarge() && network_.stepBetween(edge.to, edge.from);
    const Point aside = Point{-way.y, way.x} * (paired ? 11 / (way.length() + 1e-9) : 0);
    return {from + rimOf(boxSize(network_.nodes()[edge.from]), way) + aside,
            to - rimOf(boxSize(network_.nodes()[edge.to]), way) + aside};
}

Point MapPicture::placeAt(Point point) const {
    const Point place = point - origin_ + network_.cornerOnSheet();
    return {std::round(place.x), std::round(place.y)};
}

std::optional<int> MapPicture::nodeAt(Point point) const {
    constexpr Point slack{16, 16};
    return nodeUnder(point, slack);
}

std::optional<int> MapPicture::nodeUnder(Point centre, Point box, std::optional<int> except) const {
    for (int node = network_.size() - 1; node >= 0; --node) {
        const Point offset = centre - centreOf(node);
        const Point reach = (boxSize(network_.nodes()[node]) + box) * 0.5;
        if (node != except && std::abs(offset.x) <= reach.x && std::abs(offset.y) <= reach.y)
            return node;
    }
    return {};
}

std::optional<int> MapPicture::edgeAt(Point point) const {
    std::optional<int> nearest;
    double least = 22;
    for (int index = 0; const Edge& edge : network_.edges()) {
        const auto [tail, tip] = lineOf(edge, centreOf(edge.from), centreOf(edge.to));
        const Point way = tip - tail;
        const Point offset = point - tail;
        const double along =
            (offset.x * way.x + offset.y * way.y) / (way.x * way.x + way.y * way.y + 1e-9);
        if (const double gap = (offset - way * std::clamp(along, 0.0, 1.0)).length(); gap < least) {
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
            .label =
                node.name +
                (node.estimate ? '\n' + say("h = %1", writeFigure(*node.estimate, decimals)) : ""),
            .spoken = node.name};
}

} // namespace statewalk::graph
