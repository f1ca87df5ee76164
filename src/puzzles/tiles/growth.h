#pragma once

#include "model/growth.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// Half of all arrangements: those that can reach any one goal.
double solvableBoards(Grid grid);

Growth growthBySize(Grid current);

} // namespace statewalk::tiles
