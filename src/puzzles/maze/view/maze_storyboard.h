#pragma once

#include "model/storyboard.h"
#include "puzzles/maze/grid.h"

namespace statewalk::maze {

std::unique_ptr<Storyboard> makeStoryboard(const Maze& maze);

} // namespace statewalk::maze
