#pragma once

#include "model/heuristic.h"
#include "puzzles/maze/grid.h"

namespace statewalk::maze {

/// The heuristics for a maze. The first is the best one that is admissible for the allowed moves.
std::vector<Heuristic> heuristicsFor(const std::vector<Cell>& goals, bool diagonal);

} // namespace statewalk::maze
