#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// Whether the start can reach the goal. A slide swaps the blank with a tile and moves the blank
/// one cell. So the number of swaps from start to goal, and the blank's distance, must be both odd
/// or both even. On every board of at least 2x2, that is also enough.
bool canReach(Grid grid, State start, State goal);

/// Explains why a start cannot reach its goal. Call it only if canReach() is false.
Unsolvability explainParity(Grid grid, State start, State goal);

/// Explains the parity test as it is taught: by counting the pairs of tiles that are out of order.
std::string comparePairs(Grid grid, State start, State goal);

} // namespace statewalk::tiles
