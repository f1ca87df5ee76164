#include "puzzles/tiles/board.h"

#include <cstdlib>
#include <numeric>

namespace statewalk::tiles {

int Grid::distance(int from, int to) const {
    return std::abs(rowOf(from) - rowOf(to)) + std::abs(columnOf(from) - columnOf(to));
}

std::optional<int> Grid::neighbour(int cell, Move direction) const {
    const int row = rowOf(cell) + (direction == Down) - (direction == Up);
    const int column = columnOf(cell) + (direction == Right) - (direction == Left);
    if (row < 0 || row >= rows || column < 0 || column >= columns) return {};
    return row * columns + column;
}

State pack(const std::vector<int>& tiles) {
    State state;
    for (int cell = 0; const int tile : tiles)
        state = state.withField<5>(cell++, tile);
    return state;
}

std::vector<int> unpack(Grid grid, State state) {
    std::vector<int> tiles(grid.cells());
    for (int cell = 0; cell < grid.cells(); ++cell)
        tiles[cell] = tileAt(state, cell);
    return tiles;
}

State spiralGoal(Grid grid) {
    std::vector<int> tiles(grid.cells(), blank);
    int cell = 0;
    Move heading = Right;
    for (int tile = 1; tile < grid.cells();) {
        tiles[cell] = tile;
        const auto ahead = grid.neighbour(cell, heading);
        if (ahead && tiles[*ahead] == blank) {
            cell = *ahead;
            ++tile;
        } else {
            heading = (heading + 1) % 4; // clockwise
        }
    }
    return pack(tiles);
}

State blankLastGoal(Grid grid) {
    std::vector<int> tiles(grid.cells(), blank);
    std::iota(tiles.begin(), tiles.end() - 1, 1);
    return pack(tiles);
}

State blankFirstGoal(Grid grid) {
    std::vector<int> tiles(grid.cells());
    std::iota(tiles.begin(), tiles.end(), blank);
    return pack(tiles);
}

State defaultGoal(Grid grid) {
    return grid == Grid{3, 3} ? spiralGoal(grid) : blankLastGoal(grid);
}

} // namespace statewalk::tiles
