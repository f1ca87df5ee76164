#pragma once

#include "model/heuristic.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// The heuristics for sliding tiles. None of them counts the blank.
std::vector<Heuristic> heuristicsFor(Grid grid, State goal);

} // namespace statewalk::tiles
