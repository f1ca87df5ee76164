#pragma once

#include "model/heuristic.h"
#include "puzzles/maze/grid.h"

namespace statewalk::maze {

/// The first is the best of those that are admissible for the moves allowed.
std::vector<Heuristic> heuristicsFor(Cell goal, bool diagonal);

} // namespace statewalk::maze
