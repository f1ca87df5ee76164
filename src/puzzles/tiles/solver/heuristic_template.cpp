#include "puzzles/tiles/solver/heuristic_template.h"

#include "puzzles/own_heuristics.h"
#include "puzzles/tiles/tiles_puzzle.h"

namespace statewalk::tiles {

std::string heuristicTemplate(const Puzzle& puzzle) {
    const auto& plain = dynamic_cast<const TilesPuzzle&>(withoutOwnHeuristics(puzzle));
    return R"(% A heuristic estimates how many moves are
% still needed. This one is called mine.
% A Board is a list of rows, and 0 is the gap:
%     )" + plain.writeTerm(plain.start()) +
           R"(

% The estimate H adds up the moves of all tiles.
estimate(mine, Board, Goal, H) :-
    findall(N, tile_needs(Board, Goal, N), All),
    sum_list(All, H).

% A tile is some Rows and Columns from its place.
% So far it counts 1 move, and only if both are
% wrong. Can you think of a better last line?
tile_needs(Board, Goal, Moves) :-
    place(Tile, Board, Row, Column),
    Tile > 0,
    once(place(Tile, Goal, GoalRow, GoalColumn)),
    Rows is abs(Row - GoalRow),
    Columns is abs(Column - GoalColumn),
    Moves is min(1, Rows * Columns).

% The Tile stands in this Row and Column.
place(Tile, Board, Row, Column) :-
    nth1(Row, Board, Tiles),
    nth1(Column, Tiles, Tile).
)";
}

} // namespace statewalk::tiles
