#include "puzzles/graph/view/graph_stage.h"

#include "puzzles/graph/solver/heuristics.h"
#include "puzzles/graph/view/editor.h"
#include "puzzles/graph/view/shapes.h"
#include "text/message.h"

#include "puzzles/graph/view/lettering.h"
#include <algorithm>

namespace statewalk::graph {
namespace {

class GraphStage final : public Stage {
public:
    explicit GraphStage(GraphPuzzle puzzle) : puzzle_(std::move(puzzle)) {}

    Picture picture(const Moment& moment) const override {
        return map(Look::of(moment)).draw(moment, moment.editing && joinsNodes(moment.tool));
    }

    /// The name alone, in a box that is the same for every node, so that the type is too.
    Picture miniature(State state) const override {
        const Point size = miniatureSize_.get([&] {
            Point widest{76, nameRow};
            for (int node = 0; node < std::min(puzzle_.network().size(), 300); ++node)
                widest = atLeast(widest, nameBox(puzzle_.network().name(node)));
            return Point{std::min(widest.x, 170.0), nameRow};
        });
        return {size,
                {{.id = nodeOf(state),
                  .shape = nodeShape,
                  .centre = size * 0.5,
                  .size = size,
                  .label = puzzle_.writeState(state),
                  .home = puzzle_.isGoal(state)}}};
    }

    Reaction play(State state, const Gesture& gesture) const override {
        if (gesture.kind == Gesture::Kind::Digit) return byDigit(state, gesture.digit);
        if (gesture.kind == Gesture::Kind::Arrow) return byArrow(state, gesture.point);
        const auto node = map(map_ ? map_->look() : Look{}).nodeAt(gesture.point);
        if (!node) return {.whatNext = howToPlay()};
        if (!puzzle_.tryMove(state, *node)) return {.refusal = puzzle_.whyIllegal(state, *node)};
        return {.moves = {*node}, .headStart = gesture.kind == Gesture::Kind::Drop ? 1.0 : 0.0};
    }

    Reaction edit(State /*state*/, const Gesture& gesture) const override {
        return editGraph(puzzle_, map({.editing = true}), gesture);
    }

    bool showsEveryState() const override { return true; }
    bool showsFindings() const override { return !isLarge(puzzle_.network()); }
    std::string invitationToDraw() const override {
        if (!puzzle_.network().edges().empty()) return {};
        return say("Draw your graph. Click an empty spot for a node, and drag from node to node "
                   "for an edge. Type straight away to give it a name or a cost.");
    }
    std::vector<Tool> tools() const override { return editingTools(); }
    std::optional<FeaturedSearch> showpiece() const override {
        return FeaturedSearch{"astar", say("Watch A* search")};
    }
    std::string noteOnEstimates(const std::optional<std::string>& heuristic) const override {
        if (!heuristic) return {};
        return explainEstimates(puzzle_.network(), puzzle_.goals(), heuristic);
    }
    std::string howToPlay() const override {
        return say("Click a neighbouring node to walk there, or press its number.");
    }
    std::string howToEdit() const override {
        return say("Type or paste a table with the header from,to,cost, a list of edges, or "
                   "Prolog facts.");
    }
    double secondsPerMove() const override { return 0.8; }

private:
    /// The map that was drawn last is kept. It is also the one that the pupil clicks on.
    const MapPicture& map(const Look& look) const {
        if (!map_ || map_->look() != look) map_ = std::make_unique<MapPicture>(puzzle_, look);
        return *map_;
    }

    Reaction byDigit(State state, int digit) const {
        const auto steps = puzzle_.network().stepsFrom(nodeOf(state));
        if (digit >= 1 && digit <= std::ssize(steps)) return {.moves = {steps[digit - 1].move}};
        const std::string here = puzzle_.writeState(state);
        return {.refusal = steps.empty() ? say("No edge leaves %1. Undo takes you back.", here)
                                         : say("%1 has no neighbour number %2.", here, digit)};
    }

    /// Takes the edge that points most nearly that way.
    Reaction byArrow(State state, Point way) const {
        const Network& network = puzzle_.network();
        const auto agreement = [&](const Step& step) {
            const Point edge = network.place(step.move) - network.place(nodeOf(state));
            return (edge.x * way.x + edge.y * way.y) / (edge.length() + 1e-9);
        };
        const auto steps = network.stepsFrom(nodeOf(state));
        const auto best = std::ranges::max_element(steps, {}, agreement);
        if (best != steps.end() && agreement(*best) > 0.5) return {.moves = {best->move}};
        return {.refusal = say("No edge leaves %1 that way.", puzzle_.writeState(state))};
    }

    GraphPuzzle puzzle_;
    mutable std::unique_ptr<MapPicture> map_;
    Lazy<Point> miniatureSize_;
};

} // namespace

std::unique_ptr<Stage> makeStage(const GraphPuzzle& puzzle) {
    return std::make_unique<GraphStage>(puzzle);
}

} // namespace statewalk::graph
