#pragma once

#include "puzzles/graph/view/map_picture.h"
#include "puzzles/graph/view/marks.h"

#include <map>

namespace statewalk::graph {

/// One picture in the making. map_sketch.cpp draws the map itself, and map_pieces.cpp what moves
/// about on it.
class MapPicture::Sketch {
public:
    Sketch(const MapPicture& map, const Moment& moment, bool joining)
        : map_(map), network_(map.network_), moment_(moment), here_(nodeOf(moment.from)),
          searched_(map.look_.findings.order > 0), joining_(joining), marks_(moment, network_) {
        choosePlan();
    }

    Picture finish();

private:
    static constexpr std::size_t mostNeighboursShown = 40;
    /// Each kind of sprite has its own range of ids, so that a thing keeps its id between steps.
    enum Ids { Edges = 2, Costs, Ties, Orders, Parents, Keys, Plates, Glows, Roads, Others };

    static int idOf(Ids range, int index) { return walkerId + range * mostNodes + index; }

    void choosePlan();
    void planRoundWalker();
    [[nodiscard]] const MapPlan& plan() const { return ownPlan_ ? *ownPlan_ : *map_.plan_; }
    [[nodiscard]] const Box& boxOf(int node) const { return plan().boxes()[shown_.at(node)]; }
    [[nodiscard]] bool isHeld(int id) const { return moment_.grip && moment_.grip->sprite == id; }
    [[nodiscard]] bool holdsNode() const { return moment_.grip && moment_.grip->sprite < walkerId; }
    [[nodiscard]] Point dragged() const;
    [[nodiscard]] std::optional<int> edgeBetween(int fromNode, int toNode) const;
    [[nodiscard]] std::optional<int> edgeToParent(const Finding& finding) const;
    Sprite& add(int id, const SpriteShape& shape, const Box& box, const std::string& label = {});
    Sprite& addLine(int id, const SpriteShape& shape, Point tail, Point tip);
    void addOutline();
    void addBatch(int layer, const std::shared_ptr<const BatchData>& bulk, Role role);
    void addEdges();
    void addCosts();
    void addParentArrows();
    void addNode(int node);
    void addTies(const std::vector<MapPlan::Label>& labels);
    void addBadges();
    void addKey();
    void addWalker();
    [[nodiscard]] bool awaitsAMove() const;
    void addOpenRoads();
    void addChoices();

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

} // namespace statewalk::graph
