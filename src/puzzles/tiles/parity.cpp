#include "puzzles/tiles/parity.h"

#include "model/message.h"
#include "model/text.h"
#include "puzzles/tiles/tiles_puzzle.h"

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

CellPair lastTileCells(Grid grid, State state) {
    std::vector<int> cells;
    for (int cell = grid.cells() - 1; cells.size() < 2; --cell)
        if (tileAt(state, cell) != blank) cells.push_back(cell);
    return {cells[1], cells[0]};
}

std::string parityReason(int swaps, int distance) {
    const std::string rule = say("This board cannot reach this goal. Each slide swaps the gap "
                                 "with a tile and moves the gap one square.");
    if (swaps % 2 == 1)
        return say("%1 Reaching the goal takes an odd number of swaps (%2), but the gap must go "
                   "an even number of squares (%3). Odd is never even: the parity is wrong.",
                   rule, swaps, distance);
    return say("%1 Reaching the goal takes an even number of swaps (%2), but the gap must go "
               "an odd number of squares (%3). Even is never odd: the parity is wrong.",
               rule, swaps, distance);
}

} // namespace

bool canReach(Grid grid, State start, State goal) {
    return swapsBetween(grid, start, goal) % 2 == blankDistance(grid, start, goal) % 2;
}

State swapLastTiles(Grid grid, State state) {
    const auto [first, second] = lastTileCells(grid, state);
    return swapCells(state, first, second);
}

Obstacle explainParity(Grid grid, State start, State goal) {
    Obstacle obstacle{
        parityReason(swapsBetween(grid, start, goal), blankDistance(grid, start, goal))};

    std::vector<NamedGoal> reachable = namedGoals(grid);
    std::erase_if(reachable,
                  [&](const NamedGoal& usual) { return !canReach(grid, start, usual.state); });
    if (!reachable.empty())
        obstacle.reason += " " + say("Usual goals that it can reach: %1.",
                                     join(reachable, ", ", &NamedGoal::name));
    for (const NamedGoal& usual : reachable)
        obstacle.remedies.push_back({say("Aim for %1", usual.name),
                                     std::make_shared<TilesPuzzle>(grid, start, usual.state)});

    const auto [first, second] = lastTileCells(grid, start);
    const int one = tileAt(start, first);
    const int other = tileAt(start, second);
    obstacle.reason += " " + say("Swapping two tiles, such as %1 and %2, mends it.", one, other);
    obstacle.remedies.push_back(
        {say("Swap %1 and %2", one, other),
         std::make_shared<TilesPuzzle>(grid, swapLastTiles(grid, start), goal)});
    return obstacle;
}

} // namespace statewalk::tiles
