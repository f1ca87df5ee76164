#include "puzzles/tiles/solver/heuristics.h"

#include "puzzles/tiles/solver/pattern_view.h"
#include "puzzles/tiles/solver/sequence_scores.h"
#include "text/message.h"

#include <algorithm>
#include <bitset>

namespace statewalk::tiles {
namespace {

using Terms = std::vector<Heuristic::Term>;

template <class Value>
using ByCellAndTile = std::array<std::array<Value, mostCells>, mostCells>;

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

// A row or column is summed up as one number in base 6, with a digit for each cell:
// 0 for a tile that belongs in another line, else the place in this line that it wants, from 1.
constexpr int lineBase = largestSide + 1;
constexpr std::array<int, largestSide + 1> digitValue{1, 6, 36, 216, 1296, 7776};

/// The places of the fewest tiles that must step out of a line to leave the rest in order.
/// Counting every conflicting pair instead would overestimate.
std::bitset<largestSide> tilesToStepAside(int line) {
    using Places = std::bitset<largestSide>;
    const auto wantedAt = [&](int place) { return line / digitValue[place] % lineBase; };
    Places belonging;
    Places longest;
    std::array<Places, largestSide> runTo; // the longest rising run that ends at each place
    for (int place = 0; place < largestSide; ++place) {
        if (wantedAt(place) == 0) continue;
        for (int before = 0; before < place; ++before)
            if (wantedAt(before) < wantedAt(place) && runTo[before].count() > runTo[place].count())
                runTo[place] = runTo[before];
        belonging.set(place);
        if (runTo[place].set(place).count() > longest.count()) longest = runTo[place];
    }
    return belonging & ~longest;
}

class LinearConflict {
public:
    LinearConflict(Grid grid, State goal) : grid_(grid) {
        for (int cell = 0; cell < grid.cells(); ++cell)
            for (int tile = 1; tile < grid.cells(); ++tile)
                shares_[cell][tile] = shareOf(cell, cellOf(goal, tile));
    }

    double operator()(State state) const {
        static const std::vector<std::uint8_t> detours = tabulateDetours();
        int sum = 0;
        std::array<int, largestSide> columnLines{};
        for (int row = 0, cell = 0; row < grid_.rows; ++row) {
            int rowLine = 0;
            for (int column = 0; column < grid_.columns; ++column, ++cell) {
                const Share& share = shares_[cell][tileAt(state, cell)];
                sum += share.distance;
                rowLine += share.ofRow;
                columnLines[column] += share.ofColumn;
            }
            sum += detours[rowLine];
        }
        for (const int line : columnLines)
            sum += detours[line];
        return sum;
    }

    /// The detours alone.
    [[nodiscard]] Terms explain(State state) const {
        std::array<int, largestSide> rowLines{};
        std::array<int, largestSide> columnLines{};
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            rowLines[grid_.rowOf(cell)] += shares_[cell][tileAt(state, cell)].ofRow;
            columnLines[grid_.columnOf(cell)] += shares_[cell][tileAt(state, cell)].ofColumn;
        }
        Terms terms;
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            const int tile = tileAt(state, cell);
            const int row = grid_.rowOf(cell);
            const int column = grid_.columnOf(cell);
            if (tilesToStepAside(rowLines[row])[column])
                terms.push_back({tile, 2, say("Tile %1 steps out of its row and back", tile)});
            if (tilesToStepAside(columnLines[column])[row])
                terms.push_back({tile, 2, say("Tile %1 steps out of its column and back", tile)});
        }
        return terms;
    }

private:
    struct Share {
        std::int16_t distance = 0;
        std::int16_t ofRow = 0;
        std::int16_t ofColumn = 0;
    };

    Share shareOf(int cell, int home) const {
        const int row = grid_.rowOf(cell);
        const int column = grid_.columnOf(cell);
        Share share;
        share.distance = grid_.distance(cell, home);
        if (row == grid_.rowOf(home)) share.ofRow = (grid_.columnOf(home) + 1) * digitValue[column];
        if (column == grid_.columnOf(home))
            share.ofColumn = (grid_.rowOf(home) + 1) * digitValue[row];
        return share;
    }

    static std::vector<std::uint8_t> tabulateDetours() {
        std::vector<std::uint8_t> detours(digitValue.back());
        for (int line = 0; line < digitValue.back(); ++line)
            detours[line] = 2 * tilesToStepAside(line).count();
        return detours;
    }

    Grid grid_;
    ByCellAndTile<Share> shares_{};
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
