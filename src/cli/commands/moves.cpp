#include "cli/commands.h"
#include "cli/listing.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "text/message.h"

#include <ostream>

namespace statewalk::cli {
namespace {

Exit runMoves(const Arguments& arguments, const Streams& streams) {
    const Setup setup = readSetup(arguments, streams);
    const PuzzlePtr puzzle = makeAndDescribe(setup, streams);
    const auto printMovesFrom = [&](State state) {
        const std::string before = puzzle->writeState(state);
        for (const Step& step : puzzle->stepsFrom(state))
            streams.out << puzzle->writeMove(step.move) << '\t' << before << '\t'
                        << puzzle->writeState(step.state) << '\n';
    };
    if (setup.start.empty()) {
        expectFewEnoughToList(*puzzle, arguments);
        return listEveryState(*puzzle, arguments, streams, printMovesFrom);
    }
    printMovesFrom(puzzle->start());
    return Exit::Done;
}

} // namespace

Command movesCommand() {
    return {.name = "moves",
            .summary = say("list the legal moves"),
            .details = say("Lists the legal moves from the start or, with no start, from every "
                           "state. Each line has the move, the state before and the state after, "
                           "with tabs between them."),
            .options = problemOptions() + listingOptions() + outputOption(),
            .examples = {"hanoi \"[[1,3],[],[2]]\"", "hanoi --rings 2"},
            .run = withOutput<runMoves>};
}

} // namespace statewalk::cli
