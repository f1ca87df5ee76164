#include "puzzles/graph/view/graph_stage.h"

#include "puzzles/graph/solver/heuristics.h"
#include "puzzles/graph/view/editor.h"
#include "puzzles/graph/view/end_dragging.h"
#include "puzzles/graph/view/lettering.h"
#include "puzzles/graph/view/shapes.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

class GraphStage final : public Stage {
public:
    explicit GraphStage(GraphPuzzle puzzle, std::optional<MapPicture::Layout> layout = {})
        : puzzle_(std::move(puzzle)), layout_(std::move(layout)) {}

    Picture picture(const Moment& moment) const override {
        Look look = Look::of(moment);
        if (!fillsPane()) look.pane.reset();
        look.watched = look.watched && look.pane;
        return map(look).draw(moment, moment.editing && joinsNodes(moment.tool));
    }

    /// The name alone, in a box that is the same for every node, so that the type is too.
    Picture miniature(State state) const override {
        const Point size = miniatureSize_.get([&] {
            Point widest{76, nameRow};
            for (int node = 0; node < std::min(puzzle_.network().size(), 300); ++node)
                widest = atLeast(widest, nameBox(puzzle_.network().name(node)));
            return Point{std::min(widest.x, 200.0), nameRow};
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
        if (gesture.kind == Gesture::Kind::Stroke) return {.grip = gesture.grip}; // it is carried
        const auto node = mapOnShow().nodeAt(gesture.point);
        if (!node) return {.whatNext = howToPlay()};
        if (!puzzle_.tryMove(state, *node)) return {.refusal = puzzle_.whyIllegal(state, *node)};
        return {.moves = {*node}, .headStart = gesture.kind == Gesture::Kind::Drop ? 1.0 : 0.0};
    }

    Reaction edit(State /*state*/, const Gesture& gesture) const override {
        if (!gesture.onSearch) return editGraph(puzzle_, map({.editing = true}), gesture);
        Reaction reaction = editUnderSearch(puzzle_, mapOnShow(), gesture);
        if (reaction.redrawn)
            reaction.steadyStage = std::make_shared<GraphStage>(
                dynamic_cast<const GraphPuzzle&>(*reaction.redrawn), mapOnShow().layout());
        return reaction;
    }

    bool showsEveryState() const override { return true; }
    bool showsFindings() const override { return !isLarge(puzzle_.network()); }
    /// A bigger map is read by zooming, and is too slow to lay out while a window is resized.
    bool fillsPane() const override {
        return puzzle_.network().size() <= 60 && puzzle_.network().edges().size() <= 120;
    }
    std::string invitationToDraw() const override {
        if (!puzzle_.network().edges().empty()) return {};
        return say("Draw your graph. Click an empty spot to add a place, called a node. Drag from "
                   "one node to another to add a road, called an edge. Type straight away to give "
                   "it a name or a cost.");
    }
    std::vector<Tool> tools() const override { return editingTools(); }
    std::optional<FeaturedSearch> showpiece() const override {
        return FeaturedSearch{"astar", say("See A* find the route"), true};
    }
    std::string noteOnEstimates(const std::optional<std::string>& heuristic) const override {
        if (!heuristic) return {};
        return explainEstimates(puzzle_.network(), puzzle_.goals(), heuristic);
    }
    std::string howToPlay() const override {
        return puzzle_.costsAreEqual() ? say("Click a place that is lit up to walk there.")
                                       : say("Click a place that is lit up to walk there. The "
                                             "number on a road is its cost.");
    }
    std::string howToEdit() const override {
        return say("Type or paste a table with the header from,to,cost, a list of edges, or "
                   "Prolog facts.");
    }
    double secondsPerMove() const override { return 0.8; }

private:
    /// The map that was drawn last is kept. It is also the one that the pupil clicks on.
    const MapPicture& map(const Look& look) const {
        if (!map_ || look_ != look) {
            map_ = MapPicture::readable(puzzle_, look, layout_);
            look_ = look;
        }
        return *map_;
    }

    const MapPicture& mapOnShow() const { return map(look_); }

    Reaction byDigit(State state, int digit) const {
        const auto steps = puzzle_.network().stepsFrom(nodeOf(state));
        if (digit >= 1 && digit <= std::ssize(steps)) return {.moves = {steps[digit - 1].move}};
        const std::string here = puzzle_.writeState(state);
        return {.refusal = steps.empty()
                               ? say("%1 is a dead end. Press Undo to go back.", here)
                               : say("No place next to %1 has the number %2.", here, digit)};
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
        return {.refusal = say("No road leaves %1 in that direction.", puzzle_.writeState(state))};
    }

    GraphPuzzle puzzle_;
    std::optional<MapPicture::Layout> layout_;
    mutable Look look_;
    mutable std::unique_ptr<MapPicture> map_;
    Lazy<Point> miniatureSize_;
};

} // namespace

std::unique_ptr<Stage> makeStage(const GraphPuzzle& puzzle) {
    return std::make_unique<GraphStage>(puzzle);
}

} // namespace statewalk::graph
