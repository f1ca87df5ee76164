#include "puzzles/maze/grid.h"

#include "text/input_error.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk::maze {

std::optional<Move> moveAlong(Cell offset) {
    for (Move move = 0; move < allMoves; ++move)
        if (directions[move].offset == offset) return move;
    return {};
}

void expectWithinLimit(std::size_t rows, std::size_t columns) {
    if (rows > longestSide)
        throw InputError(say("The maze has too many rows: the limit is %1x%1.", longestSide));
    if (columns > longestSide)
        throw InputError(say("The maze has too many columns: the limit is %1x%1.", longestSide));
}

Grid::Grid(int columns, std::vector<std::uint8_t> costs)
    : rows_(static_cast<int>(costs.size()) / columns),
      bulk_(std::make_shared<BatchData>(BatchData{.columns = columns, .cells = std::move(costs)})),
      openCells_(
          static_cast<int>(std::ssize(bulk_->cells) - std::ranges::count(bulk_->cells, wall))),
      costly_(std::ranges::max(bulk_->cells) > plainFloor) {}

bool Grid::joins(Cell from, Cell to) const {
    return regions().ofCell[indexOf(from)] == regions().ofCell[indexOf(to)];
}

std::vector<Cell> Grid::reachableFrom(Cell origin) const {
    return reachableFromAny({origin});
}

std::vector<Cell> Grid::reachableFromAny(std::vector<Cell> origins) const {
    std::vector<int> marks(bulk_->cells.size());
    return fill(std::move(origins), 1, marks);
}

Cell Grid::inLargestRegion() const {
    return regions().inLargest;
}

const Grid::Regions& Grid::regions() const {
    std::call_once(surveyed_, [this] {
        regions_.ofCell.resize(bulk_->cells.size());
        std::size_t largest = 0;
        for (int index = 0; index < std::ssize(bulk_->cells); ++index) {
            if (bulk_->cells[index] == wall || regions_.ofCell[index] != 0) continue;
            const std::size_t size = fill({cellAt(index)}, index + 1, regions_.ofCell).size();
            if (size > largest) regions_.inLargest = cellAt(index);
            largest = std::max(largest, size);
        }
    });
    return regions_;
}

std::vector<Cell> Grid::fill(std::vector<Cell> reached, int mark, std::vector<int>& marks) const {
    for (const Cell origin : reached)
        marks[indexOf(origin)] = mark;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (Move move = 0; move < straightMoves; ++move) {
            const Cell cell = reached[next] + directions[move].offset;
            if (!isOpen(cell) || marks[indexOf(cell)] == mark) continue;
            marks[indexOf(cell)] = mark;
            reached.push_back(cell);
        }
    }
    return reached;
}

std::vector<Cell> Maze::goals() const {
    std::vector<Cell> all = moreGoals;
    all.insert(all.begin(), goal);
    return all;
}

void Maze::setGoals(std::vector<Cell> goals) {
    std::ranges::sort(goals);
    goal = goals.front();
    moreGoals.assign(goals.begin() + 1, std::ranges::unique(goals).begin());
}

bool Maze::isGoal(Cell cell) const {
    return cell == goal || std::ranges::find(moreGoals, cell) != moreGoals.end();
}

Cell Maze::goalNearest(Cell cell) const {
    Cell nearest = goal;
    for (const Cell other : moreGoals)
        if (blocksBetween(cell, other) < blocksBetween(cell, nearest)) nearest = other;
    return nearest;
}

} // namespace statewalk::maze
