#include "puzzles/tiles/solver/sequence_scores.h"

#include "text/message.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

/// Clockwise from the top left corner.
std::vector<int> rimOf(Grid grid) {
    std::vector<int> rim{0};
    for (const Move heading : {Right, Down, Left, Up})
        while (const auto next = grid.neighbour(rim.back(), heading))
            rim.push_back(*next);
    rim.pop_back();
    return rim;
}

/// P and S for the tile on one cell.
struct Score {
    int distance = 0;
    int sequence = 0;
};

Heuristic fromScores(Heuristic heuristic, Grid grid, const auto& scoreOf) {
    heuristic.admissible = false;
    heuristic.estimate = [=](State state) {
        int sum = 0;
        for (int cell = 0; cell < grid.cells(); ++cell) {
            const Score score = scoreOf(state, cell);
            sum += score.distance + 3 * score.sequence;
        }
        return sum;
    };
    heuristic.explain = [=](State state) {
        std::vector<Heuristic::Term> terms;
        for (int cell = 0; cell < grid.cells(); ++cell) {
            const auto [distance, sequence] = scoreOf(state, cell);
            const int tile = tileAt(state, cell);
            if (distance + sequence == 0) continue;
            terms.push_back({tile, distance + 3.0 * sequence,
                             tile == blank
                                 ? say("The gap: S = %1", sequence)
                                 : say("Tile %1: P = %2, S = %3", tile, distance, sequence)});
        }
        return terms;
    };
    return heuristic;
}

/// For each cell, the next one round the rim; itself for a cell inside.
std::vector<int> clockwiseNeighbours(Grid grid) {
    std::vector<int> next(grid.cells());
    for (int cell = 0; cell < grid.cells(); ++cell)
        next[cell] = cell;
    const std::vector<int> rim = rimOf(grid);
    for (std::size_t i = 0; i < rim.size(); ++i)
        next[rim[i]] = rim[(i + 1) % rim.size()];
    return next;
}

} // namespace

Heuristic nilssonHeuristic(Grid grid, State goal) {
    return fromScores(
        {"nilsson", say("P + 3S. P is the Manhattan distance. S is 2 for each tile on the rim that "
                        "is not followed by the right one, and 1 for a wrong tile inside.")},
        grid, [=, next = clockwiseNeighbours(grid)](State state, int cell) -> Score {
            const int tile = tileAt(state, cell);
            if (tile == blank) return {};
            const int home = cellOf(goal, tile);
            if (next[cell] == cell) return {grid.distance(cell, home), cell == home ? 0 : 1};
            const bool followed = tileAt(state, next[cell]) == tileAt(goal, next[home]);
            return {grid.distance(cell, home), followed ? 0 : 2};
        });
}

Heuristic fisherHeuristic() {
    constexpr Grid grid{3, 3};
    const auto distanceOf = [grid, goal = spiralGoal(grid)](int tile, int cell) {
        if (tile == blank) return 0;
        int distance = grid.distance(cell, cellOf(goal, tile));
        // The original's table has three wrong entries, and its sum takes cell 6 twice.
        if ((tile == 7 && cell == 3) || (tile == 6 && cell == 6)) distance = 2;
        if (tile == 2 && cell == 7) distance = 3;
        return cell == 6 ? 2 * distance : distance;
    };
    return fromScores(
        {"fisher",
         say("Adds up how far each tile is from home, and adds more for tiles in the wrong order, "
             "exactly as J. R. Fisher's program does. It is often too high.")},
        grid, [=, next = clockwiseNeighbours(grid)](State state, int cell) -> Score {
            const int tile = tileAt(state, cell);
            if (next[cell] == cell) return {distanceOf(tile, cell), tile == blank ? 0 : 1};
            const bool followed = tileAt(state, next[cell]) == tile % 8 + 1;
            return {distanceOf(tile, cell), followed ? 0 : 2};
        });
}

} // namespace statewalk::tiles
