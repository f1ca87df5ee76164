#include "cli/commands.h"
#include "cli/listing.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "text/message.h"

#include <ostream>

namespace statewalk::cli {
namespace {

Exit runStates(const Arguments& arguments, const Streams& streams) {
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    expectFewEnoughToList(*puzzle, arguments);
    return listEveryState(*puzzle, arguments, streams,
                          [&](State state) { streams.out << puzzle->writeState(state) << '\n'; });
}

} // namespace

Command statesCommand() {
    return {.name = "states",
            .operands = Operands::Puzzle,
            .summary = say("list every state"),
            .details =
                say("Lists every state from which the goal can be reached, one on each line."),
            .options = problemOptions() + listingOptions() + outputOption(),
            .examples = {"hanoi --rings 2", "tiles --size 2x3"},
            .run = withOutput<runStates>};
}

} // namespace statewalk::cli
