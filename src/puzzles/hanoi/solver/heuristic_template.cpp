#include "puzzles/hanoi/solver/heuristic_template.h"

namespace statewalk::hanoi {

std::string heuristicTemplate(const Puzzle& puzzle) {
    return R"(% A heuristic estimates how many moves are
% still needed. This one is called mine.
% A state is a list of pegs. Each peg lists its
% rings from the top, and 1 is the smallest:
%     )" + puzzle.writeState(puzzle.start()) +
           R"(

% The estimate H adds up the moves of all rings.
estimate(mine, Pegs, Goal, H) :-
    findall(N, ring_needs(Pegs, Goal, N), All),
    sum_list(All, H).

% So far only ring 1 counts: it needs a move if
% it is on the wrong peg. What about the others?
ring_needs(Pegs, Goal, Moves) :-
    place(Ring, Pegs, Peg),
    Ring = 1,
    place(Ring, Goal, GoalPeg),
    (Peg = GoalPeg -> Moves = 0 ; Moves = 1).

% The Ring is on the peg with this number.
place(Ring, Pegs, Peg) :-
    nth1(Peg, Pegs, Rings),
    member(Ring, Rings).
)";
}

} // namespace statewalk::hanoi
