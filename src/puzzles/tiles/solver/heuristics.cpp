#include "puzzles/tiles/solver/heuristics.h"

#include "puzzles/tiles/solver/linear_conflict.h"
#include "puzzles/tiles/solver/pattern_view.h"
#include "puzzles/tiles/solver/sequence_scores.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

using Terms = std::vector<Heuristic::Term>;

/// Adds up a price for each tile, given the cell it stands on and the cell it belongs on.
class TileSum {
public:
    TileSum(Grid grid, State goal, const std::function<int(int cell, int home)>& price)
        : cells_(grid.cells()) {
        for (int cell = 0; cell < cells_; ++cell)
            for (int tile = 1; tile < cells_; ++tile)
                prices_[cell][tile] = static_cast<std::uint8_t>(price(cell, cellOf(goal, tile)));
    }

    double operator()(State state) const {
        int sum = 0;
        for (int cell = 0; cell < cells_; ++cell)
            sum += prices_[cell][tileAt(state, cell)];
        return sum;
    }

    [[nodiscard]] Terms explain(State state, const char* reason) const {
        Terms terms;
        for (int tile = 1; tile < cells_; ++tile)
            if (const double price = prices_[cellOf(state, tile)][tile]; price > 0)
                terms.push_back({tile, price, say(reason, tile, price)});
        return terms;
    }

private:
    int cells_;
    ByCellAndTile<std::uint8_t> prices_{};
};

} // namespace

std::vector<Heuristic> heuristicsFor(Grid grid, State goal) {
    const TileSum manhattan(grid, goal,
                            [&](int cell, int home) { return grid.distance(cell, home); });
    const TileSum misplaced(grid, goal, [](int cell, int home) { return cell != home ? 1 : 0; });
    const LinearConflict conflicts(grid, goal);
    const auto distances = [=](State state) {
        return manhattan.explain(state, sayLater("Tile %1 is %2 from home"));
    };

    std::vector<Heuristic> all{
        {.name = "manhattan",
         .description = say("The rows and columns between each tile and its home, added up."),
         .estimate = manhattan,
         .explain = distances,
         .consistent = true},
        zeroHeuristic(),
        {.name = "misplaced",
         .description = say("How many tiles are not at home."),
         .estimate = misplaced,
         .explain =
             [=](State state) {
                 return misplaced.explain(state, sayLater("Tile %1 is not at home"));
             },
         .consistent = true},
        {.name = "linear-conflict",
         .description = say("Manhattan distance, plus 2 for each tile that must step out of its "
                            "row or column to let another pass."),
         .estimate = conflicts,
         .explain =
             [=](State state) {
                 Terms terms = distances(state);
                 std::ranges::copy(conflicts.explain(state), std::back_inserter(terms));
                 return terms;
             },
         .consistent = true},
        patternHeuristic(grid, goal),
        nilssonHeuristic(grid, goal)};
    if (grid == Grid{3, 3} && goal == spiralGoal(grid)) all.push_back(fisherHeuristic());
    return all;
}

} // namespace statewalk::tiles
