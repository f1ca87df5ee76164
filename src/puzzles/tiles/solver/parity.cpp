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

} // namespace

std::vector<std::pair<int, int>> pairsOutOfOrder(Grid grid, State state) {
    std::vector<std::pair<int, int>> pairs;
    for (int cell = 0; cell < grid.cells(); ++cell)
        for (int later = cell + 1; later < grid.cells(); ++later)
            if (tileAt(state, later) != blank && tileAt(state, later) < tileAt(state, cell))
                pairs.emplace_back(tileAt(state, cell), tileAt(state, later));
    return pairs;
}

PairCount countPairs(Grid grid, State state) {
    return {static_cast<int>(pairsOutOfOrder(grid, state).size()),
            countsGapRow(grid) ? grid.rowOf(cellOf(state, blank)) + 1 : 0};
}

bool canReach(Grid grid, State start, State goal) {
    return swapsBetween(grid, start, goal) % 2 == blankDistance(grid, start, goal) % 2;
}

std::string comparePairs(Grid grid, State start, State goal) {
    return say(
        "%1: %2 in the start, and %3 in the goal. No move turns odd to even, or even to odd.",
        countsGapRow(grid) ? say("Pairs out of order, plus the gap's row")
                           : say("Pairs out of order"),
        countPairs(grid, start).total(), countPairs(grid, goal).total());
}

Unsolvability explainParity(Grid grid, State start, State goal) {
    const auto [first, second] = bestSwap(grid, start, goal);
    const int one = tileAt(start, first);
    const int other = tileAt(start, second);
    Unsolvability obstacle{
        .why = say("Sliding can never solve this board."),
        .remedies = {{say("Swap %1 and %2", one, other),
                      std::make_shared<TilesPuzzle>(grid, swapCells(start, first, second), goal)}},
        .advice = say("Swap two tiles, such as %1 and %2, to fix it.", one, other)};

    std::vector<NamedGoal> reachable = namedGoals(grid);
    std::erase_if(reachable,
                  [&](const NamedGoal& usual) { return !canReach(grid, start, usual.state); });
    if (!reachable.empty())
        obstacle.advice += ' ' + say("Usual goals that it can reach: %1.",
                                     join(reachable, ", ", &NamedGoal::name));
    for (const NamedGoal& usual : reachable)
        obstacle.remedies.push_back({say("Use the goal “%1”", usual.title),
                                     std::make_shared<TilesPuzzle>(grid, start, usual.state)});
    obstacle.advice +=
        ' ' + say("The reason is called parity. %1", comparePairs(grid, start, goal));
    return obstacle;
}

} // namespace statewalk::tiles
