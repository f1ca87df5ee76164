#pragma once

#include "puzzles/maze/grid.h"

// The rows and columns count walls too. A seed gives the same maze on every platform.
namespace statewalk::maze {

constexpr int shortestGeneratedSide = 5;

/// Exactly one way leads from any cell to any other.
Maze perfectMaze(int rows, int columns, int seed);

/// A perfect maze with some walls knocked through, so that there is a choice of ways.
Maze mazeWithLoops(int rows, int columns, int seed);

Maze emptyMaze(int rows, int columns);

} // namespace statewalk::maze
