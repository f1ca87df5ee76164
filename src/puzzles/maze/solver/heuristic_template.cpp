#include "puzzles/maze/solver/heuristic_template.h"

namespace statewalk::maze {

std::string heuristicTemplate(const Puzzle& puzzle) {
    return R"(% A heuristic estimates the cost from a square
% to the goal. This one is called mine.
% A square is a row and a column, as in )" +
           puzzle.writeState(puzzle.start()) + R"(.
% With several goals, the lowest estimate counts.

% The goal is some Rows and Columns away. So far
% the estimate H is only the smaller of the two.
% Can you think of a better last line?
estimate(mine, Square, Goal, H) :-
    Square = (Row, Column),
    Goal = (GoalRow, GoalColumn),
    Rows is abs(Row - GoalRow),
    Columns is abs(Column - GoalColumn),
    H is min(Rows, Columns).
)";
}

} // namespace statewalk::maze
