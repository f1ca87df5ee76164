#pragma once

#include "model/stage.h"
#include "puzzles/tiles/board.h"

#include <memory>

namespace statewalk::tiles {

/// Makes the stage that draws the tiles in the window. A tile's sprite has the tile's number as its
/// id.
std::unique_ptr<Stage> makeStage(Grid grid, State goal);

} // namespace statewalk::tiles
