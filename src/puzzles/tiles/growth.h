#pragma once

#include "model/growth.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// The number of boards that can reach any one goal, which is half of all arrangements.
double solvableBoards(Grid grid);

Growth growthBySize(Grid current);

} // namespace statewalk::tiles
