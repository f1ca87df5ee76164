#pragma once

#include "model/heuristic.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// None of them counts the blank.
std::vector<Heuristic> heuristicsFor(Grid grid, State goal);

} // namespace statewalk::tiles
