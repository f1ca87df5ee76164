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

/// The nodes that are called Goal, or else G, or else G1, G2 and so on, when `word` is "goal".
std::vector<std::string> nodesCalled(const Drawing& drawing, std::string_view word) {
    std::vector<std::string> numbered;
    for (const std::string_view wanted : {word, word.substr(0, 1)})
        for (const Node& node : drawing.nodes) {
            const std::string name = lowerCase(node.name);
            if (name == wanted) return {node.name};
            if (name.size() == wanted.size() + 1 && name.starts_with(wanted) &&
                name.back() >= '1' && name.back() <= '9')
                numbered.push_back(node.name);
        }
    return numbered;
}

/// In an exam's graph, S and G need no introduction. But without S, G may just follow F.
std::vector<std::string> goalsByName(const Drawing& drawing) {
    if (drawing.goal || nodesCalled(drawing, "start").size() != 1) return {};
    return nodesCalled(drawing, "goal");
}

} // namespace

std::string noteOnGuessedGoal(const Drawing& drawing) {
    const std::vector<std::string> named = goalsByName(drawing);
    const std::string& guess = drawing.nodes.at(usualGoal(drawing)).name;
    if (named.empty() || named == std::vector{guess}) return {};
    return say("No goal was named, so %1 was taken. If you meant %2, give --goal %3.", guess,
               join(named, say(" or ")), join(named, " --goal "));
}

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

    const std::vector<std::string> starts = nodesCalled(drawing, "start");
    const bool lettered = starts.size() == 1 && !nodesCalled(drawing, "goal").empty();
    if (lettered && !drawing.start) doubts.start = starts.front();
    doubts.goals = goalsByName(drawing);
    const bool oneZero = std::ranges::count(drawing.nodes, 0.0, &Node::estimate) == 1;
    const bool startIsClear =
        drawing.start || (lettered && doubts.start == drawing.nodes.front().name);
    const bool goalIsClear =
        drawing.goal || ((oneZero || lettered) && noteOnGuessedGoal(drawing).empty());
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
