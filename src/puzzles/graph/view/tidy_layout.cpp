#include "puzzles/graph/view/tidy_layout.h"

#include "model/random.h"

#include <algorithm>
#include <cstdint>
#include <set>

namespace statewalk::graph {
namespace {

int columnsFor(int nodes) {
    return std::min(nodes, static_cast<int>(std::ceil(std::sqrt(2.2 * nodes))));
}

/// A node's place on the grid. Rows count in halves, so that a node can stand between two others.
struct GridCell {
    int column = 0;
    int halfRow = 0;
};

/// Twice the area of the triangle. Its sign says on which side of the line from a to b the third
/// is.
int turn(GridCell a, GridCell b, GridCell c) {
    return (b.column - a.column) * (c.halfRow - a.halfRow) -
           (b.halfRow - a.halfRow) * (c.column - a.column);
}

/// A layout that is being improved. All its sums are whole numbers, so that every computer gets the
/// same result.
class Arrangement {
public:
    Arrangement(const Network& network, const Ends& ends, const std::vector<Point>& first)
        : ends_(ends), columns_(columnsFor(network.size())),
          halfRows_(2 * std::max(3, (3 * network.size() / 2 + columns_ - 1) / columns_) - 1) {
        for (const Point cell : first)
            cells_.push_back({static_cast<int>(cell.x), static_cast<int>(2 * cell.y)});
        std::set<std::pair<int, int>> joined;
        for (const Edge& edge : network.edges())
            if (edge.from != edge.to && joined.insert(std::minmax(edge.from, edge.to)).second)
                edges_.push_back(edge);
        std::erase(ends_.goals, ends_.start);
    }

    /// Tries random changes. A change for the worse is kept at first, but ever more rarely.
    std::vector<Point> annealed() {
        const int size = static_cast<int>(cells_.size());
        const int tries = size * std::min(50 * size, 400);
        Random random(1);
        int ugliness = uglinessAround(everyNode);
        auto best = std::pair(ugliness, cells_);
        for (int round = 0; round < 2; ++round)
            for (int left = tries; left > 0; --left) {
                const int node = random.below(size);
                const int heat = 3 + 70 * left / tries * left / tries;
                const GridCell cell{random.below(columns_), random.below(halfRows_)};
                ugliness += tryMove(node, cell, random.below(heat) * (1 + random.below(3)));
                if (ugliness < best.first) best = {ugliness, cells_};
            }
        std::vector<Point> places;
        places.reserve(best.second.size());
        for (const GridCell cell : best.second)
            places.push_back({1.0 * cell.column, cell.halfRow / 2.0});
        return places;
    }

private:
    using NodeSet = std::uint32_t; ///< a bit for each node
    static constexpr NodeSet everyNode = ~NodeSet{};

    static bool has(NodeSet nodes, int node) { return ((nodes >> node) & 1) != 0; }
    static bool touches(NodeSet nodes, const Edge& edge) {
        return has(nodes, edge.from) || has(nodes, edge.to);
    }

    /// Moves a node, or swaps it with the one that is in the way. Returns the change in ugliness.
    int tryMove(int node, GridCell cell, int tolerance) {
        int other = node;
        for (int i = 0; i < std::ssize(cells_); ++i)
            if (i != node && cells_[i].column == cell.column &&
                std::abs(cells_[i].halfRow - cell.halfRow) < 2)
                other = i;
        const NodeSet moved = (1U << node) | (1U << other);
        const int before = uglinessAround(moved);
        const GridCell old = cells_[node];
        const GridCell taken = other == node ? cell : cells_[other];
        cells_[other] = old;
        cells_[node] = taken;
        const int change = uglinessAround(moved) - before;
        if (change <= tolerance) return change;
        cells_[other] = taken;
        cells_[node] = old;
        return 0;
    }

    /// The part of the ugliness that may change when these nodes move.
    [[nodiscard]] int uglinessAround(NodeSet nodes) const {
        int sum = 0;
        for (const Edge& edge : edges_) {
            const bool moves = touches(nodes, edge);
            for (int node = 0; node < std::ssize(cells_); ++node)
                if ((moves || has(nodes, node)) && passesThrough(edge, node)) sum += 70;
            if (!moves) continue;
            sum += uglinessOf(edge);
            for (const Edge& other : edges_)
                if ((&other < &edge || !touches(nodes, other)) && cross(edge, other)) sum += 50;
        }
        for (const GridCell cell : cells_) {
            if (cell.column < cells_[ends_.start].column) sum += 60;
            for (const int goal : ends_.goals)
                if (cell.column > cells_[goal].column)
                    sum += 60 / static_cast<int>(ends_.goals.size());
        }
        return sum;
    }

    [[nodiscard]] int uglinessOf(const Edge& edge) const {
        const int right = cells_[edge.to].column - cells_[edge.from].column;
        const int down = cells_[edge.to].halfRow - cells_[edge.from].halfRow;
        const auto isEnd = [&](int node) {
            return node == ends_.start || std::ranges::count(ends_.goals, node) > 0;
        };
        const bool againstReading = edge.oneWay && right < 0 && cells_.size() <= 12;
        const bool besideAnEnd = right == 0 && (isEnd(edge.from) || isEnd(edge.to));
        return 8 * right * right + 2 * down * down + (againstReading ? 14 : 0) +
               (besideAnEnd ? 30 : 0);
    }

    [[nodiscard]] bool passesThrough(const Edge& edge, int node) const {
        if (node == edge.from || node == edge.to) return false;
        const GridCell from = cells_[edge.from];
        const GridCell to = cells_[edge.to];
        const GridCell cell = cells_[node];
        return (cell.column - from.column) * (cell.column - to.column) <= 0 &&
               (cell.halfRow - from.halfRow) * (cell.halfRow - to.halfRow) <= 0 &&
               3 * std::abs(turn(from, to, cell)) <=
                   2 * std::abs(to.column - from.column) + std::abs(to.halfRow - from.halfRow);
    }

    [[nodiscard]] bool cross(const Edge& first, const Edge& second) const {
        const auto parts = [&](const Edge& line, const Edge& ends) {
            const GridCell from = cells_[line.from];
            const GridCell to = cells_[line.to];
            return turn(from, to, cells_[ends.from]) * turn(from, to, cells_[ends.to]) < 0;
        };
        return parts(first, second) && parts(second, first);
    }

    Ends ends_;
    int columns_;
    int halfRows_;
    std::vector<GridCell> cells_;
    std::vector<Edge> edges_; ///< without loops, and one for each pair of nodes
};

} // namespace

std::vector<Point> foldedCells(const Network& network, int start) {
    // An odd number of rows lets a line end on the right.
    const int widest = columnsFor(network.size());
    const int rows = ((network.size() + widest - 1) / widest) | 1;
    const int perRow = (network.size() + rows - 1) / rows;
    std::vector<Point> cells(network.size());
    std::vector<bool> seen(network.size());
    std::vector<int> stack;
    for (int node = network.size() - 1; node >= 0; --node)
        stack.push_back(node);
    stack.push_back(start);
    for (int count = 0; !stack.empty();) {
        const int node = stack.back();
        stack.pop_back();
        if (seen[node]) continue;
        seen[node] = true;
        const auto [row, column] = std::div(count++, perRow);
        cells[node] = {1.0 * (row % 2 == 0 ? column : perRow - 1 - column), 1.0 * row};
        for (const auto steps : {network.stepsInto(node), network.stepsFrom(node)})
            for (const Step& step : steps)
                stack.push_back(nodeOf(step.state));
    }
    return cells;
}

std::vector<Point> tidyCells(const Network& network, const Ends& ends) {
    const std::vector<Point> folded = foldedCells(network, ends.start);
    const auto isShort = [&](const Edge& edge) {
        return (folded[edge.from] - folded[edge.to]).length() <= 1;
    };
    const bool isLongLine = network.size() > 12 && std::ranges::all_of(network.edges(), isShort);
    return isLongLine ? folded : Arrangement(network, ends, folded).annealed();
}

} // namespace statewalk::graph
