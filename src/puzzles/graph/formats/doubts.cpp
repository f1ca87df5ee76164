#include "puzzles/graph/formats/doubts.h"

#include "puzzles/graph/formats/csv_columns.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/return_trips.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk::graph {
namespace {

/// Under the heading "direction", an empty cell says that an edge is two-way.
bool hasDirectionColumn(std::string_view text) {
    const auto separator = separatorOfTables(text);
    if (!separator || isMatrixText(text)) return false;
    for (CsvReader reader(text, *separator); const auto row = reader.next();)
        if (const auto header = asHeader(*row); header && header->ofEdges())
            return header->direction >= 0;
    return false;
}

std::ptrdiff_t twoWayEdgesIn(const Drawing& drawing) {
    return std::ranges::count(drawing.edges, false, &Edge::oneWay);
}

/// The node that is called S or Start, say. Empty if there is none.
std::string nodeCalled(const Drawing& drawing, std::string_view word) {
    for (const std::string_view name : {word, word.substr(0, 1)})
        for (const Node& node : drawing.nodes)
            if (lowerCase(node.name) == name) return node.name;
    return {};
}

} // namespace

Doubts doubtsAboutGraph(const std::string& bytes) {
    const Drawing drawing = readGraph(bytes);
    Doubts doubts{.switchTitle = say("Edges:")};
    const std::ptrdiff_t twoWay = twoWayEdgesIn(drawing);
    if (twoWay > 0 && !hasDirectionColumn(decodeText(bytes)) &&
        twoWayEdgesIn(readGraph(bytes, true)) < twoWay) {
        doubts.readings = {{say("Two-way")}, {say("One-way"), {{"directed", "yes"}}}};
        doubts.questions.push_back(say("It does not say whether its edges are one-way."));
    } else if (twoWay == 0 && !drawing.edges.empty()) {
        doubts.readings = {{say("One-way")}, {say("Two-way"), {{"two-way", "yes"}}}};
    }

    // In an exam's graph, S and G need no introduction. But G may also just follow F.
    const std::string start = nodeCalled(drawing, "start");
    const std::string goal = nodeCalled(drawing, "goal");
    const bool lettered = !start.empty() && !goal.empty();
    const bool oneZero = std::ranges::count(drawing.nodes, 0.0, &Node::estimate) == 1;
    if (lettered && !drawing.start) doubts.start = start;
    if (lettered && !drawing.goal && !oneZero) doubts.goal = goal;
    const bool startIsClear = drawing.start || (lettered && start == drawing.nodes.front().name);
    const bool goalIsClear =
        drawing.goal || oneZero || (lettered && goal == drawing.nodes.back().name);
    if (!startIsClear && !goalIsClear)
        doubts.questions.push_back(say("It names no start and no goal."));
    else if (!startIsClear || !goalIsClear)
        doubts.questions.push_back(startIsClear ? say("It names no goal.")
                                                : say("It names no start."));
    return doubts;
}

void makeTwoWay(Drawing& drawing) {
    ReturnTrips trips;
    for (Edge edge : std::exchange(drawing.edges, {})) {
        edge.oneWay = false;
        trips.add(edge, true, drawing.edges);
    }
    trips.finish(drawing);
}

} // namespace statewalk::graph
