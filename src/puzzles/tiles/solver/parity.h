#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// Whether the start can reach the goal. A slide swaps the gap with a tile and moves the gap
/// one cell. So the number of swaps from start to goal, and the gap's distance, must be both odd
/// or both even. On every board of at least 2x2, that is also enough.
bool canReach(Grid grid, State start, State goal);

/// The pairs of tiles in which the larger comes first, when the board is read like a page.
std::vector<std::pair<int, int>> pairsOutOfOrder(Grid grid, State state);

/// With an even number of columns, a tile that slides up or down passes an odd number of others.
/// Adding the gap's row to the pairs makes up for that.
inline bool countsGapRow(Grid grid) {
    return grid.columns % 2 == 0;
}

/// The count that no slide changes from odd to even, or from even to odd.
struct PairCount {
    int pairs = 0;
    int gapRow = 0; ///< from 1 at the top, or 0 unless countsGapRow()

    [[nodiscard]] int total() const { return pairs + gapRow; }
};
PairCount countPairs(Grid grid, State state);

/// Explains why a start cannot reach its goal. Call it only if canReach() is false.
Unsolvability explainParity(Grid grid, State start, State goal);

/// Explains the parity test as it is taught: by counting the pairs of tiles that are out of order.
std::string comparePairs(Grid grid, State start, State goal);

} // namespace statewalk::tiles
