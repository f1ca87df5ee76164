#pragma once

#include "model/picture.h"
#include "puzzles/tiles/board.h"

// Where the cells are in the window's picture.
namespace statewalk::tiles {

constexpr double pitch = 100;
constexpr double rim = 14;
constexpr Point tileSize{92, 92};

inline Point traySize(Grid grid) {
    return {grid.columns * pitch + 2 * rim, grid.rows * pitch + 2 * rim};
}

inline Point centreOfCell(Grid grid, int cell) {
    return {rim + (grid.columnOf(cell) + 0.5) * pitch, rim + (grid.rowOf(cell) + 0.5) * pitch};
}

} // namespace statewalk::tiles
