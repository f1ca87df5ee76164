#include "puzzles/tiles/solver/linear_conflict.h"

#include "text/message.h"

#include <bitset>

namespace statewalk::tiles {
namespace {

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

LinearConflict::Share shareOf(Grid grid, int cell, int home) {
    const int row = grid.rowOf(cell);
    const int column = grid.columnOf(cell);
    LinearConflict::Share share;
    share.distance = grid.distance(cell, home);
    if (row == grid.rowOf(home)) share.ofRow = (grid.columnOf(home) + 1) * digitValue[column];
    if (column == grid.columnOf(home)) share.ofColumn = (grid.rowOf(home) + 1) * digitValue[row];
    return share;
}

} // namespace

LinearConflict::LinearConflict(Grid grid, State goal) : grid_(grid) {
    for (int cell = 0; cell < grid.cells(); ++cell)
        for (int tile = 1; tile < grid.cells(); ++tile)
            shares_[cell][tile] = shareOf(grid, cell, cellOf(goal, tile));
}

std::span<const std::uint8_t> LinearConflict::detours() {
    static const auto byCode = [] {
        std::array<std::uint8_t, digitValue.back()> moves{};
        for (int line = 0; line < digitValue.back(); ++line)
            moves[line] = 2 * tilesToStepAside(line).count();
        return moves;
    }();
    return byCode;
}

double LinearConflict::operator()(State state) const {
    const std::span<const std::uint8_t> extraMoves = detours();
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
        sum += extraMoves[rowLine];
    }
    for (const int line : columnLines)
        sum += extraMoves[line];
    return sum;
}

std::vector<Heuristic::Term> LinearConflict::explain(State state) const {
    std::array<int, largestSide> rowLines{};
    std::array<int, largestSide> columnLines{};
    for (int cell = 0; cell < grid_.cells(); ++cell) {
        rowLines[grid_.rowOf(cell)] += shares_[cell][tileAt(state, cell)].ofRow;
        columnLines[grid_.columnOf(cell)] += shares_[cell][tileAt(state, cell)].ofColumn;
    }
    std::vector<Heuristic::Term> terms;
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

} // namespace statewalk::tiles
