#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "text/message.h"

#include <ostream>

namespace statewalk::cli {
namespace {

Exit runShow(const Arguments& arguments, const Streams& streams) {
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    if (arguments.has("json"))
        streams.out << startAsJson(*puzzle) << '\n';
    else
        streams.out << puzzle->textPicture(puzzle->start());
    return Exit::Done;
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .summary = say("draw a state in plain text"),
            .details = say("Draws the start in plain text, which also shows how it was read."),
            .options =
                problemOptions() +
                Options{{"json", "", say("print the state and each heuristic's value instead")}} +
                outputOption(),
            .examples = {"hanoi \"[[1,3],[],[2]]\"", "tiles --file board.csv"},
            .run = withOutput<runShow>};
}

} // namespace statewalk::cli
