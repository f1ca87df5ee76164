// An input is GRAPH~MOVES~START~GOAL~ESTIMATES~OPTION, where the option may be directed or two-way.
// Without a GRAPH, it is ~NAME~COST~ESTIMATE, as they are typed in the editor.

#include "fuzz/properties.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/graph_puzzle.h"
#include "text/decode.h"

namespace statewalk::fuzz {
namespace {

void tryInEditor(std::string_view bytes) {
    const auto drawing = unlessRefused([&] {
        const auto typed = [&] { return decodeText(takeField(bytes)); };
        graph::Drawing drawn{.nodes = {{graph::readName(typed(), 0)}, {"the other node"}}};
        drawn.edges = {{0, 1, graph::readCost(typed(), 0)}};
        drawn.nodes[0].estimate = graph::readEstimate(typed(), 0);
        return drawn;
    });
    if (drawing && drawing->nodes[0].name != drawing->nodes[1].name)
        expectSameAgain(graph::GraphPuzzle(*drawing));
}

} // namespace

void tryInput(std::string_view bytes) {
    const std::string source = takeField(bytes);
    if (source.empty()) return tryInEditor(bytes);
    const std::string moves = takeField(bytes);
    Setup setup{
        .kind = "graph", .start = takeField(bytes), .goal = takeField(bytes), .source = source};
    if (const std::string estimates = takeField(bytes); !estimates.empty())
        setup.options["estimates"] = estimates;
    if (!bytes.empty()) setup.options[bytes.starts_with('t') ? "two-way" : "directed"] = "yes";
    tryProblem(setup, moves);
    // This reads the text again several times, so only some inputs get it.
    if (source.size() % 4 == 0) tryAsMapFile("graph", source);
}

} // namespace statewalk::fuzz
