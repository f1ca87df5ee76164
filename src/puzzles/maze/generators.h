#pragma once

#include "puzzles/maze/grid.h"

// The maze generators. The numbers of rows and columns include the walls. A seed gives the same
// maze on every platform.
namespace statewalk::maze {

constexpr int shortestGeneratedSide = 5;

/// Makes a maze with exactly one path between any two open cells.
Maze perfectMaze(int rows, int columns, int seed);

/// Makes a perfect maze and removes some walls, so that there is a choice of paths.
Maze mazeWithLoops(int rows, int columns, int seed);

Maze emptyMaze(int rows, int columns);

} // namespace statewalk::maze
