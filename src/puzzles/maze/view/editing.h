#pragma once

#include "model/stage.h"
#include "puzzles/maze/maze_puzzle.h"

namespace statewalk::maze {

std::vector<Tool> editingTools();

/// What a stroke with one of them does.
Reaction applyTool(const MazePuzzle& puzzle, const Gesture& gesture);

} // namespace statewalk::maze
