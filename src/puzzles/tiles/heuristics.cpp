#include "puzzles/tiles/heuristics.h"

#include "model/message.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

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

private:
    int cells_;
    ByCellAndTile<std::uint8_t> prices_{};
};

// A row or column is summed up as one number in base 6, with a digit for each cell:
// 0 for a tile that belongs in another line, else the place in this line that it wants, from 1.
constexpr int lineBase = largestSide + 1;
constexpr std::array<int, largestSide + 1> digitValue{1, 6, 36, 216, 1296, 7776};

/// The fewest tiles that must step out of a line so that the rest are in the right order.
/// Counting every conflicting pair instead would overestimate.
int tilesToStepAside(int line) {
    std::vector<int> risingRun; // the lowest end of a rising run of each length
    int belonging = 0;
    for (; line > 0; line /= lineBase) {
        const int wanted = line % lineBase;
        if (wanted == 0) continue;
        ++belonging;
        const auto higher = std::ranges::lower_bound(risingRun, wanted);
        if (higher == risingRun.end())
            risingRun.push_back(wanted);
        else
            *higher = wanted;
    }
    return belonging - static_cast<int>(risingRun.size());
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
            detours[line] = 2 * tilesToStepAside(line);
        return detours;
    }

    Grid grid_;
    ByCellAndTile<Share> shares_{};
};

} // namespace

std::vector<Heuristic> heuristicsFor(Grid grid, State goal) {
    return {
        {.name = "manhattan",
         .description = say("The rows and columns between each tile and its home, added up."),
         .estimate =
             TileSum(grid, goal, [&](int cell, int home) { return grid.distance(cell, home); })},
        zeroHeuristic(),
        {.name = "misplaced",
         .description = say("How many tiles are not at home."),
         .estimate = TileSum(grid, goal, [](int cell, int home) { return cell != home ? 1 : 0; })},
        {.name = "linear-conflict",
         .description = say("Manhattan distance, plus 2 for each tile that must step out of its "
                            "row or column to let another pass."),
         .estimate = LinearConflict(grid, goal)},
    };
}

} // namespace statewalk::tiles
