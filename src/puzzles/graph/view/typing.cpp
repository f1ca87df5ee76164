#include "puzzles/graph/view/typing.h"

#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/view/map_picture.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <numeric>

namespace statewalk::graph {
namespace {

/// Makes a question's answer from a function that gets the drawing and the typed text.
auto changing(const GraphPuzzle& puzzle, auto change) {
    return [puzzle, change](const std::string& typed) -> PuzzlePtr {
        return changed(puzzle, [&](Drawing& drawing) { change(drawing, decodeText(typed)); });
    };
}

auto thenAsk(auto ask, auto... which) {
    return [=](const Puzzle& puzzle) {
        return ask(dynamic_cast<const GraphPuzzle&>(puzzle), which...);
    };
}

void setEstimate(Node& node, const std::string& name, std::optional<double> estimate) {
    if (name.empty())
        node.estimate = estimate;
    else if (estimate)
        node.otherEstimates[name] = *estimate;
    else
        node.otherEstimates.erase(name);
}

/// The goals come last, as on paper, although a new drawing has its goal from the beginning.
int nodeAfter(const GraphPuzzle& puzzle, int node) {
    std::vector<int> order(puzzle.network().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int other) { return !puzzle.isGoal(stateOf(other)); });
    const auto next = std::ranges::find(order, node) + 1;
    return next == order.end() ? order.front() : *next;
}

} // namespace

std::shared_ptr<const GraphPuzzle> changed(const GraphPuzzle& puzzle,
                                           const std::function<void(Drawing&)>& change) {
    Drawing drawing = puzzle.drawing();
    for (Node& node : drawing.nodes) {
        node.place = node.place.value_or(Point{}) + puzzle.network().cornerOnSheet();
        node.pinned = true;
    }
    change(drawing);
    return std::make_shared<GraphPuzzle>(std::move(drawing));
}

Question askName(const GraphPuzzle& puzzle, int node) {
    const MapPicture map(puzzle, {.editing = true});
    const auto rename = [puzzle, node](Drawing& drawing, const std::string& text) {
        const std::string name = readName(text, 0);
        if (puzzle.directory().exactly(name).value_or(node) != node)
            throw InputError(say("Another node is called %1 already.", quote(name)));
        drawing.nodes[node].name = name;
    };
    return {.text =
                say("Type a name for this node, or just go on drawing. Tab leads to its estimate."),
            .suggestion = puzzle.network().name(node),
            .answer = changing(puzzle, rename),
            .place = map.texts().namePart(map.boxOf(node)).area(),
            .next = thenAsk(askEstimate, node, 0)};
}

Question askEstimate(const GraphPuzzle& puzzle, int node, int column) {
    const MapPicture map(puzzle, {.editing = true});
    const std::vector<std::string>& names = map.texts().estimateNames();
    // A column goes when its last estimate is rubbed out.
    if (column >= std::ssize(names)) return askEstimate(puzzle, nodeAfter(puzzle, node), 0);
    const std::string& name = names[column];
    const auto old = estimateCalled(puzzle.network().nodes()[node], name);
    const auto estimate = [node, name](Drawing& drawing, const std::string& text) {
        setEstimate(drawing.nodes[node], name,
                    trimmed(text).empty() ? std::nullopt : std::optional(readEstimate(text, 0)));
    };
    Box place = map.texts().figurePart(map.boxOf(node), column);
    place.centre.y += 4; // the field is higher than the row, and must not hide the name
    return {.text = say("Type %1 for %2: about how much it costs from there to the goal. Tab leads "
                        "to the next estimate.",
                        map.texts().titleOf(name), puzzle.network().name(node)),
            .suggestion = old ? writeInFull(*old) : "",
            .answer = changing(puzzle, estimate),
            .place = place.area(),
            .next = thenAsk(askEstimate, node, column + 1)};
}

Question askCost(const GraphPuzzle& puzzle, int edge) {
    const Network& network = puzzle.network();
    const Edge& old = network.edges()[edge];
    const auto setCost = [edge](Drawing& drawing, const std::string& text) {
        drawing.edges[edge].cost = readCost(text, 0);
    };
    return {.text = say(
                "Type the cost from %1 to %2, or just go on drawing. Tab leads to the next cost.",
                network.name(old.from), network.name(old.to)),
            .suggestion = writeInFull(old.cost),
            .answer = changing(puzzle, setCost),
            .place = MapPicture(puzzle, {.editing = true}).costBoxOf(edge).area(),
            .next = thenAsk(askCost, static_cast<int>((edge + 1) % network.edges().size()))};
}

} // namespace statewalk::graph
