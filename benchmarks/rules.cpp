#include "puzzles/catalog.h"
#include "report.h"

namespace statewalk::benchmark {
namespace {

/// The 8-puzzle as a student might write it, with Russell and Norvig's board as its start.
constexpr auto eightPuzzle = R"prolog(
start([7,2,4,5,0,6,8,3,1]).
goal([0,1,2,3,4,5,6,7,8]).

step(left,  Before, After) :- across(After, Before).
step(up,    Before, After) :- down(After, Before).
step(right, Before, After) :- across(Before, After).
step(down,  Before, After) :- down(Before, After).

across([0,B,C|Rest], [B,0,C|Rest]).
across([A,0,C|Rest], [A,C,0|Rest]).
across([A,B,C|Before], [A,B,C|After]) :- across(Before, After).

down([0,B,C,D|Rest], [D,B,C,0|Rest]).
down([A|Before], [A|After]) :- down(Before, After).
)prolog";

} // namespace

void measureRules() {
    double successors = 0;
    const double milliseconds = millisecondsFor([&] {
        const PuzzlePtr puzzle = makePuzzle({.kind = "custom", .source = eightPuzzle});
        if (puzzle->stateCount() != 181'440) qFatal("the rules do not give the 8-puzzle's states");
        puzzle->forEachState([&](State state) {
            successors += static_cast<double>(puzzle->stepsFrom(state).size());
            return true;
        });
    });
    report("The whole space of the 8-puzzle, written as rules", milliseconds / 1000, 6, "s");
    reportAtLeast("Its successors a second", successors / milliseconds * 1000, 80'000, "");
}

} // namespace statewalk::benchmark
