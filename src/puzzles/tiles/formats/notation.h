#pragma once

#include "model/setup.h"
#include "puzzles/tiles/board.h"

#include <string>

namespace statewalk::tiles {

/// A sliding-tile problem: the board's shape, the start and the goal.
struct Problem {
    Grid grid;
    State start;
    State goal;
};

/// Reads the start, the goal and --size together, since any of them can decide the board's shape.
/// Throws InputError.
Problem readProblem(const Setup& setup);

/// Writes a board: "0/8/1/2/4/3/7/6/5" if it is square, and "1 2 3 / 4 5 0" otherwise.
std::string writeBoard(Grid grid, State state);

/// Reads a list of moves, written as directions. Throws InputError.
std::vector<Move> readDirections(std::string_view text);

} // namespace statewalk::tiles
