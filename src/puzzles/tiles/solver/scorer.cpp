#include "puzzles/tiles/solver/scorer.h"

#include <random>

namespace statewalk::tiles {
namespace {

/// One tile far from home is worse than several that are near. A tile that belongs on an edge is
/// harder to bring home. The last step home earns little, since it is often undone.
int scoreOfATile(Grid grid, int cell, int home) {
    if (cell == home) return 0;
    const int down = grid.rowOf(cell) - grid.rowOf(home);
    const int across = grid.columnOf(cell) - grid.columnOf(home);
    const int edges = (grid.rowOf(home) % (grid.rows - 1) == 0 ? 1 : 0) +
                      (grid.columnOf(home) % (grid.columns - 1) == 0 ? 1 : 0);
    return (16 + 3 * edges) * grid.distance(cell, home) + 4 * (down * down + across * across) - 12;
}

} // namespace

Scorer::Scorer(Grid grid, State goal) : cells_(grid.cells()) {
    const LinearConflict conflicts(grid, goal);
    std::mt19937_64 random; // it gives the same numbers on every platform
    for (int tile = 1; tile < cells_; ++tile) {
        const int home = cellOf(goal, tile);
        homeLines_[tile] = {grid.rowOf(home), largestSide + grid.columnOf(home)};
        for (int cell = 0; cell < cells_; ++cell) {
            const LinearConflict::Share& share = conflicts.share(cell, tile);
            shares_[cell][tile] = {.hash = random(),
                                   .ofLines = {share.ofRow, share.ofColumn},
                                   .distance = share.distance};
            shares_[cell][tile].score = scoreOfATile(grid, cell, home);
        }
    }
}

ScoredBoard Scorer::scored(State state) const {
    ScoredBoard board{.gap = static_cast<std::uint8_t>(cellOf(state, blank))};
    for (int cell = 0; cell < cells_; ++cell) {
        const int tile = board.tiles[cell] = tileAt(state, cell);
        const Share& share = shares_[cell][tile];
        board.hash += share.hash;
        board.score += share.score;
        board.estimate += share.distance;
        for (const int axis : {0, 1})
            board.lines[homeLines_[tile][axis]] += share.ofLines[axis];
    }
    for (const int line : board.lines) {
        board.score += scoreOfADetourMove * detours_[line];
        board.estimate += detours_[line];
    }
    return board;
}

} // namespace statewalk::tiles
