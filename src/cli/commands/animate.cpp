#include "cli/commands.h"
#include "cli/problem.h"
#include "cli/tty.h"
#include "lessons/marking/judge.h"
#include "prompt/animator.h"
#include "text/input_error.h"
#include "text/message.h"

#include <istream>
#include <limits>
#include <ostream>

namespace statewalk::cli {
namespace {

/// The moves need not solve the puzzle, but each must be legal.
Path followAnswer(const Puzzle& puzzle, const std::string& answer) {
    const Judgement judgement = judge(puzzle, puzzle.readMoves(answer), Outcome{});
    if (!judgement.legal()) throw InputError(judgement.reason);
    return judgement.path;
}

void showAndWait(const std::string& bytes, const Streams& streams) {
    if (streams.out << bytes << std::flush)
        streams.in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
}

Exit play(const prompt::Animator& animator, const Streams& streams) {
    enableEscapeSequences();
    showAndWait(animator.opening(), streams);
    for (int move = 0; move < animator.length() && streams.out; ++move)
        showAndWait(animator.move(move), streams);
    streams.out << animator.closing();
    return Exit::Done;
}

Exit runAnimate(const Arguments& arguments, const Streams& streams) {
    const SolveOptions options = readSolveOptions(arguments, streams);
    const auto answer = readAnswer(arguments, streams);
    const PuzzlePtr puzzle = readPuzzle(arguments, streams);
    if (answer) return play({puzzle, followAnswer(*puzzle, *answer)}, streams);

    Outcome outcome = solve(*puzzle, options);
    if (outcome.solved()) return play({puzzle, std::move(outcome.path)}, streams);
    streams.err << outcome.reason << '\n' << sayGoal(*puzzle) << '\n';
    return outcome.status == Status::Unreachable ? Exit::NoSolution : Exit::Limit;
}

} // namespace

Command animateCommand() {
    return {.name = "animate",
            .summary = say("play the moves as a VT100 animation"),
            .details = say("Draws the puzzle in your terminal, and makes one move each time you "
                           "press ENTER. When the input ends, it goes on without waiting. Without "
                           "--moves, it solves the puzzle first."),
            .options = answerOptions() + problemOptions() + methodOptions() + limitOptions(),
            .examples = {"tiles 0/8/1/2/4/3/7/6/5", "tiles 283/164/705 --moves UULDR",
                         "hanoi --rings 4"},
            .run = runAnimate};
}

} // namespace statewalk::cli
