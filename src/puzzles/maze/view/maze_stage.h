#pragma once

#include "model/stage.h"
#include "puzzles/maze/maze_puzzle.h"

namespace statewalk::maze {

std::unique_ptr<Stage> makeStage(const MazePuzzle& puzzle);

} // namespace statewalk::maze
