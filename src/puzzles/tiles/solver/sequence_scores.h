#pragma once

#include "model/heuristic.h"
#include "puzzles/tiles/board.h"

// Two heuristics of the form P + 3S: the Manhattan distance, plus three times a score for tiles
// that are out of sequence around the rim. Both overestimate.
namespace statewalk::tiles {

Heuristic nilssonHeuristic(Grid grid, State goal);

/// The original Prolog program's heuristic, including its mistakes. It works only for the 3x3
/// spiral goal.
Heuristic fisherHeuristic();

} // namespace statewalk::tiles
