#include "puzzles/tiles/solver/parity.h"

#include "puzzles/tiles/tiles_puzzle.h"
#include "text/message.h"
#include "text/strings.h"

#include <limits>

namespace statewalk::tiles {
namespace {

using CellPair = std::pair<int, int>;

int swapsBetween(Grid grid, State state, State goal) {
    int swaps = 0;
    for (int cell = 0; cell < grid.cells(); ++cell) {
        if (tileAt(state, cell) == tileAt(goal, cell)) continue;
        state = swapCells(state, cell, cellOf(state, tileAt(goal, cell)));
        ++swaps;
    }
    return swaps;
}

int blankDistance(Grid grid, State start, State goal) {
    return grid.distance(cellOf(start, blank), cellOf(goal, blank));
}

/// The two tiles whose swap brings the board nearest to its goal.
CellPair bestSwap(Grid grid, State state, State goal) {
    const auto gain = [&](int cell, int newCell) {
        const int home = cellOf(goal, tileAt(state, cell));
        return grid.distance(cell, home) - grid.distance(newCell, home);
    };
    std::pair<int, CellPair> best{std::numeric_limits<int>::min(), {}};
    for (int first = 0; first < grid.cells(); ++first)
        for (int second = first + 1; second < grid.cells(); ++second)
            if (tileAt(state, first) != blank && tileAt(state, second) != blank)
                best = std::max(best, {gain(first, second) + gain(second, first), {first, second}});
    return best.second;
}

int pairsOutOfOrder(Grid grid, State state) {
    int pairs = 0;
    for (int cell = 0; cell < grid.cells(); ++cell)
        for (int later = cell + 1; later < grid.cells(); ++later)
            if (tileAt(state, later) != blank && tileAt(state, later) < tileAt(state, cell))
                ++pairs;
    return pairs;
}

std::string parityReason(int swaps) {
    if (swaps % 2 == 1)
        return say("This board can never reach this goal. Each slide is one swap. Sorting it takes "
                   "an odd number of swaps, but the gap can only get home in an even number. "
                   "This is called parity.");
    return say("This board can never reach this goal. Each slide is one swap. Sorting it takes "
               "an even number of swaps, but the gap can only get home in an odd number. "
               "This is called parity.");
}

} // namespace

bool canReach(Grid grid, State start, State goal) {
    return swapsBetween(grid, start, goal) % 2 == blankDistance(grid, start, goal) % 2;
}

std::string comparePairs(Grid grid, State start, State goal) {
    const bool rowCounts =
        grid.columns % 2 == 0; // a tile that goes up or down passes an odd number
    const auto count = [&](State state) {
        return pairsOutOfOrder(grid, state) +
               (rowCounts ? grid.rowOf(cellOf(state, blank)) + 1 : 0);
    };
    return say(
        "%1: %2 in the start, and %3 in the goal. No move turns odd to even, or even to odd.",
        rowCounts ? say("Pairs out of order, plus the gap's row") : say("Pairs out of order"),
        count(start), count(goal));
}

Unsolvability explainParity(Grid grid, State start, State goal) {
    Unsolvability obstacle{parityReason(swapsBetween(grid, start, goal))};

    std::vector<NamedGoal> reachable = namedGoals(grid);
    std::erase_if(reachable,
                  [&](const NamedGoal& usual) { return !canReach(grid, start, usual.state); });
    if (!reachable.empty())
        obstacle.advice =
            say("Usual goals that it can reach: %1.", join(reachable, ", ", &NamedGoal::name)) +
            " ";
    for (const NamedGoal& usual : reachable)
        obstacle.remedies.push_back({say("Use the goal “%1”", usual.title),
                                     std::make_shared<TilesPuzzle>(grid, start, usual.state)});

    const auto [first, second] = bestSwap(grid, start, goal);
    const int one = tileAt(start, first);
    const int other = tileAt(start, second);
    obstacle.advice += say("Swapping two tiles, such as %1 and %2, mends it.", one, other);
    obstacle.remedies.push_back(
        {say("Swap %1 and %2", one, other),
         std::make_shared<TilesPuzzle>(grid, swapCells(start, first, second), goal)});
    return obstacle;
}

} // namespace statewalk::tiles
