#pragma once

#include "model/setup.h"
#include "puzzles/tiles/board.h"

#include <string>

namespace statewalk::tiles {

struct Problem {
    Grid grid;
    State start;
    State goal;
};

/// Reads the start, the goal and --size together, since each can settle the others' shape.
/// Throws InputError.
Problem readProblem(const Setup& setup);

/// "0/8/1/2/4/3/7/6/5" for a square board, "1 2 3 / 4 5 0" for any other.
std::string writeBoard(Grid grid, State state);

/// Throws InputError.
std::vector<Move> readDirections(std::string_view text);

} // namespace statewalk::tiles
