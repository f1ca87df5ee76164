#pragma once

#include "model/stage.h"
#include "puzzles/maze/maze_puzzle.h"

namespace statewalk::maze {

std::vector<Tool> editingTools();

/// Whether the start and the goals can be dragged while this tool is chosen.
bool dragsEnds(int tool);

/// Works out what a stroke with one of the editing tools does to the maze.
Reaction applyTool(const MazePuzzle& puzzle, const Gesture& gesture);

/// Works out what a gesture does to a maze that shows a search. See Gesture::onSearch.
Reaction editUnderSearch(const MazePuzzle& puzzle, const Gesture& gesture);

} // namespace statewalk::maze
