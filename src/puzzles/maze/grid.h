#pragma once

#include "model/picture.h"
#include "model/state.h"

#include <array>
#include <cstdlib>
#include <mutex>
#include <string_view>

namespace statewalk::maze {

constexpr int longestSide = 2048;
constexpr int mostGoals = 1000; ///< a heuristic looks at every one of them

/// The value of a wall cell. Any other cell's value is the cost of entering it.
constexpr std::uint8_t wall = 0;
constexpr std::uint8_t plainFloor = 1;

/// A cell's row and column. They count from 0 in the code, and from 1 for people.
struct Cell {
    int row = 0;
    int column = 0;

    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
    friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// The rows plus the columns between two cells.
inline int blocksBetween(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

inline State stateOf(Cell cell) {
    return {static_cast<std::uint64_t>(cell.row), static_cast<std::uint64_t>(cell.column)};
}

inline Cell cellOf(State state) {
    return {static_cast<int>(state.low), static_cast<int>(state.high)};
}

/// A direction's name, and how it changes the row and the column.
struct Direction {
    std::string_view name;
    Cell offset;
};

/// The eight directions. A move is an index into this list.
constexpr auto directions = std::to_array<Direction>({{"left", {0, -1}},
                                                      {"up", {-1, 0}},
                                                      {"right", {0, 1}},
                                                      {"down", {1, 0}},
                                                      {"up-left", {-1, -1}},
                                                      {"up-right", {-1, 1}},
                                                      {"down-right", {1, 1}},
                                                      {"down-left", {1, -1}}});
constexpr Move straightMoves = 4;
constexpr Move allMoves = 8;

/// The move for an offset. Empty unless the offset leads to one of the eight neighbours.
std::optional<Move> moveAlong(Cell offset);

/// Throws InputError if a maze of this size is too large.
void expectWithinLimit(std::size_t rows, std::size_t columns);

/// A maze's walls and the costs of its cells. It never changes, so puzzles, pictures and threads
/// all share one.
class Grid {
public:
    Grid(int columns, std::vector<std::uint8_t> costs);

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return bulk_->columns; }
    [[nodiscard]] const std::shared_ptr<const BatchData>& bulk() const { return bulk_; }
    [[nodiscard]] int openCells() const { return openCells_; }
    [[nodiscard]] bool hasCostlyGround() const { return costly_; }

    [[nodiscard]] int indexOf(Cell cell) const { return cell.row * columns() + cell.column; }
    [[nodiscard]] Cell cellAt(int index) const { return {index / columns(), index % columns()}; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns();
    }
    /// The cost of entering a cell. A cell outside the grid counts as a wall.
    [[nodiscard]] std::uint8_t cost(Cell cell) const {
        return contains(cell) ? bulk_->cells[indexOf(cell)] : wall;
    }
    [[nodiscard]] bool isOpen(Cell cell) const { return cost(cell) != wall; }

    /// Whether a path leads from one open cell to the other. Diagonal steps make no difference,
    /// because they may not cut corners.
    [[nodiscard]] bool joins(Cell from, Cell to) const;
    /// The cells that can be reached from an open one, nearest first.
    [[nodiscard]] std::vector<Cell> reachableFrom(Cell origin) const;
    /// The same from several open cells, which come first.
    [[nodiscard]] std::vector<Cell> reachableFromAny(std::vector<Cell> origins) const;
    /// An open cell in the largest connected region. The grid must have an open cell.
    [[nodiscard]] Cell inLargestRegion() const;

private:
    /// The connected regions of open cells.
    struct Regions {
        std::vector<int> ofCell; ///< each cell's region number; 0 for a wall
        Cell inLargest;
    };

    [[nodiscard]] const Regions& regions() const;
    std::vector<Cell> fill(std::vector<Cell> reached, int mark, std::vector<int>& marks) const;

    int rows_;
    std::shared_ptr<const BatchData> bulk_;
    int openCells_;
    bool costly_;
    mutable std::once_flag surveyed_;
    mutable Regions regions_;
};

using GridPtr = std::shared_ptr<const Grid>;

/// A grid, with an open start cell and an open goal cell.
struct Maze {
    GridPtr grid;
    Cell start;
    Cell goal;
    std::vector<Cell> moreGoals; ///< any of these will do as well as `goal`

    [[nodiscard]] std::vector<Cell> goals() const;
    /// Replaces the goals, and puts them in reading order. There must be at least one.
    void setGoals(std::vector<Cell> goals);
    [[nodiscard]] bool isGoal(Cell cell) const;
    /// The goal that is fewest rows and columns away from a cell.
    [[nodiscard]] Cell goalNearest(Cell cell) const;
};

} // namespace statewalk::maze
