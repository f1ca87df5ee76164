#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// A slide swaps the blank with a tile and moves the blank one cell. So the number of swaps that
/// turn the start into the goal and the blank's distance must be both odd or both even.
/// On every board of at least 2x2 that is also enough.
bool canReach(Grid grid, State start, State goal);

/// For a start that cannot reach its goal.
Unsolvability explainParity(Grid grid, State start, State goal);

/// The same test as it is taught: by the pairs of tiles that are out of order.
std::string comparePairs(Grid grid, State start, State goal);

} // namespace statewalk::tiles
