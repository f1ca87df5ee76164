#include "puzzles/maze/generators.h"

#include "model/random.h"

namespace statewalk::maze {
namespace {

constexpr int wallsForEachLoop = 8;

/// Solid rock, with a room to be dug at every odd row and column, and doors between the rooms.
class MazeCarver {
public:
    MazeCarver(int rows, int columns, int seed)
        : columns_(columns), lastRoom_{(rows - 3) | 1, (columns - 3) | 1},
          costs_(static_cast<std::size_t>(rows) * columns, wall), random_(seed) {}

    /// A depth-first walk at random, which opens a door only into a room not yet dug.
    void digPassages() {
        std::vector<Cell> way{firstRoom};
        at(firstRoom) = plainFloor;
        while (!way.empty()) {
            const std::vector<Cell> choices = waysIntoRock(way.back());
            if (choices.empty()) {
                way.pop_back();
                continue;
            }
            const Cell offset = random_.pick(choices);
            const Cell door = way.back() + offset;
            at(door) = at(door + offset) = plainFloor;
            way.push_back(door + offset);
        }
    }

    void openMoreDoors() {
        std::vector<Cell> shut;
        for (int row = 1; row <= lastRoom_.row; ++row)
            for (int column = 1 + row % 2; column <= lastRoom_.column; column += 2)
                if (at({row, column}) == wall) shut.push_back({row, column});
        random_.shuffle(shut);
        shut.resize((shut.size() + wallsForEachLoop - 1) / wallsForEachLoop);
        for (const Cell door : shut)
            at(door) = plainFloor;
    }

    Maze finish() {
        return {std::make_shared<Grid>(columns_, std::move(costs_)), firstRoom, lastRoom_};
    }

private:
    static constexpr Cell firstRoom{1, 1};

    std::uint8_t& at(Cell cell) { return costs_[cell.row * columns_ + cell.column]; }

    std::vector<Cell> waysIntoRock(Cell from) {
        std::vector<Cell> offsets;
        for (Move move = 0; move < straightMoves; ++move) {
            const Cell offset = directions[move].offset;
            const Cell room = from + offset + offset;
            const bool inside = room.row > 0 && room.row <= lastRoom_.row && room.column > 0 &&
                                room.column <= lastRoom_.column;
            if (inside && at(room) == wall) offsets.push_back(offset);
        }
        return offsets;
    }

    int columns_;
    Cell lastRoom_;
    std::vector<std::uint8_t> costs_;
    Random random_;
};

} // namespace

Maze perfectMaze(int rows, int columns, int seed) {
    MazeCarver carver(rows, columns, seed);
    carver.digPassages();
    return carver.finish();
}

Maze mazeWithLoops(int rows, int columns, int seed) {
    MazeCarver carver(rows, columns, seed);
    carver.digPassages();
    carver.openMoreDoors();
    return carver.finish();
}

Maze emptyMaze(int rows, int columns) {
    std::vector<std::uint8_t> costs(static_cast<std::size_t>(rows) * columns, plainFloor);
    return {std::make_shared<Grid>(columns, std::move(costs)), {0, 0}, {rows - 1, columns - 1}};
}

} // namespace statewalk::maze
