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
    if (refusesToList(*puzzle, arguments, streams)) return Exit::Limit;
    deliver(arguments, streams, [&](std::ostream& out) { format.write(*puzzle, out); });
    return Exit::Done;
}

} // namespace

Command graphCommand() {
    const Options formats{{"format", "F", say("dot (the default), prolog or json")},
                          {"json", "", say("the same as --format json")},
                          {"output", "PATH", say("save it in a file, as UTF-8")}};
    return {.name = "graph",
            .summary = say("write the whole state space"),
            .details = say("Writes every state and every move: as DOT for Graphviz to draw, as "
                           "facts for Prolog to load, or as JSON."),
            .options = formats + problemOptions() + listingOptions(),
            .examples = {"hanoi --rings 2 --format prolog", "tiles --size 2x2 --format dot"},
            .run = runGraph};
}

} // namespace statewalk::cli
