#include "puzzles/graph/kind.h"

#include "puzzles/graph/examples.h"
#include "puzzles/graph/formats/doubts.h"
#include "puzzles/graph/formats/ends.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/graph_puzzle.h"
#include "puzzles/graph/solver/heuristic_template.h"
#include "puzzles/graph/variants.h"
#include "puzzles/own_heuristics.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

namespace statewalk::graph {
namespace {

PuzzlePtr make(const Setup& setup) {
    const auto option = [&](const char* name) {
        return setup.options.contains(name) ? setup.options.at(name) : "";
    };
    if (setup.options.contains("estimates") && option("estimates").empty())
        throw InputError(say("The file of estimates is empty."));
    const bool directed = option("directed") == "yes";
    const bool twoWay = option("two-way") == "yes";
    if (directed && twoWay) throw InputError(say("Give --directed or --two-way, but not both."));
    Drawing drawing =
        readGraph(setup.source.empty() ? examples().front().setup.source : setup.source, directed,
                  option("estimates"));
    if (twoWay) makeTwoWay(drawing);
    if (const std::string note = noteOnGuessedGoal(drawing); setup.goal.empty() && !note.empty())
        drawing.notes.push_back(note);
    return withEnds(GraphPuzzle(std::move(drawing)), setup);
}

PuzzlePtr makeEmpty(const Puzzle& current, const std::vector<int>& /*numbers*/) {
    const Drawing ends{.nodes = {{"S", {}, Point{40, 260}}, {"G", {}, Point{820, 260}}}};
    return keepingOwnHeuristics(current, std::make_shared<GraphPuzzle>(ends));
}

PuzzlePtr makeVariant(const Puzzle& puzzle, Random& random) {
    return keepingOwnHeuristics(puzzle, vary(withoutOwnHeuristics(puzzle), random));
}

prompt::Goal routeGoal() {
    const auto animate = [](const prompt::Arguments& arguments) {
        return prompt::Animate{{"graph", arguments[0], arguments[1]}};
    };
    return {"route",
            2,
            2,
            +animate,
            {{"route(arad,bucharest).", say("Find the cheapest route across Romania.")}}};
}

} // namespace

PuzzleKind kind() {
    // These options become part of the graph, so the window offers none: its editor sets them
    // edge by edge and node by node.
    return {
        .name = "graph",
        .title = say("Graph"),
        .options = {{.name = "directed",
                     .help = say("edges lead only from their first node to their second"),
                     .title = say("One-way edges"),
                     .shapesState = false},
                    {.name = "two-way",
                     .help = say("edges lead both ways, even if the file gives them as one-way"),
                     .title = say("Two-way edges"),
                     .shapesState = false},
                    {.name = "estimates",
                     .placeholder = "PATH",
                     .help = say("a file of heuristic values, with the header node,h"),
                     .title = say("Estimates"),
                     .shapesState = false,
                     .namesFile = true}},
        .examples = examples(),
        .make = make,
        .map = MapFormat{say("Graphs (*.csv *.tsv *.txt *.edges *.edgelist *.py *.json *.dot *.gv "
                             "*.graphml *.xml *.pl)"),
                         "csv"},
        .generators = {{.title = say("Draw a new graph"), .make = makeEmpty}},
        .resembles = likenessToGraph,
        .inSpreadsheets = {.protect = [](const std::string& name) { return "'" + name + "'"; }},
        .listsSuccessors = true,
        .promptGoals = {routeGoal()},
        .vary = makeVariant,
        .doubtsAbout = doubtsAboutGraph,
        .heuristicTemplate = heuristicTemplate};
}

} // namespace statewalk::graph
