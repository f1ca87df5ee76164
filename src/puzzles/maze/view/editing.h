#pragma once

#include "model/stage.h"
#include "puzzles/maze/maze_puzzle.h"

namespace statewalk::maze {

std::vector<Tool> editingTools();

/// Works out what a stroke with one of the editing tools does to the maze.
Reaction applyTool(const MazePuzzle& puzzle, const Gesture& gesture);

} // namespace statewalk::maze
