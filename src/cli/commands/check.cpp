#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/problem.h"
#include "text/input_error.h"
#include "text/message.h"

#include <ostream>

namespace statewalk::cli {
namespace {

/// The verdict is known at once. Only the shortest length is worth this wait.
constexpr double secondsForProof = 10;

Exit runCheck(const Arguments& arguments, const Streams& streams) {
    const SolveOptions options = readSolveOptions(arguments, streams, secondsForProof);
    const auto answer = readAnswer(arguments, streams);
    if (!answer) throw InputError(say("The command check needs an answer: --moves LIST"));
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);

    const Judgement judgement = judge(*puzzle, *answer, options);
    if (arguments.has("json"))
        streams.out << judgementAsJson(*puzzle, judgement) << '\n';
    else
        streams.out << judgement.reason << '\n' << sayGoal(*puzzle) << '\n';
    return judgement.solves ? Exit::Done : Exit::NoSolution;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = say("judge somebody's answer"),
            .details = say("Plays the moves from the start, and says whether they are legal, "
                           "whether they end on the goal, and whether there is a shorter way. It "
                           "exits with 0 if they solve the puzzle, and with 1 if they do not."),
            .options = answerOptions() + problemOptions() +
                       Options{{"json", "", say("print one JSON object")}} +
                       limitOptions(secondsForProof) + outputOption(),
            .examples = {"tiles 283/164/705 --moves UULDR",
                         "hanoi --rings 2 --moves \"A to B, A to C, B to C\""},
            .run = withOutput<runCheck>};
}

} // namespace statewalk::cli
