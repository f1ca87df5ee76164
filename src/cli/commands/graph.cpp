#include "cli/commands.h"
#include "cli/graph_formats.h"
#include "cli/listing.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "text/message.h"

namespace statewalk::cli {
namespace {

Exit runGraph(const Arguments& arguments, const Streams& streams) {
    const GraphFormat& format =
        findGraphFormat(arguments.text("format").value_or(arguments.has("json") ? "json" : "dot"));
    expectInputsSpared(arguments, "output", inputPaths(arguments, arguments.kind()));
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    expectFewEnoughToList(*puzzle, arguments);
    deliver(arguments, streams, [&](std::ostream& out) { format.write(*puzzle, out); });
    return Exit::Done;
}

} // namespace

Command graphCommand() {
    const Options formats{{"format", "F", say("dot (the default), prolog or json")},
                          {"json", "", say("the same as --format json")}};
    return {.name = "graph",
            .summary = say("write the whole state space"),
            .details = say("Writes every state and every move: as DOT for Graphviz to draw, as "
                           "facts for Prolog to load, or as JSON."),
            .options = formats + problemOptions() + listingOptions() + outputOption(),
            .examples = {"hanoi --rings 2 --format prolog", "tiles --size 2x2 --format dot"},
            .run = runGraph};
}

} // namespace statewalk::cli
