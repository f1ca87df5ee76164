#pragma once

#include "model/storyboard.h"
#include "puzzles/tiles/board.h"

#include <memory>

namespace statewalk::tiles {

std::unique_ptr<Storyboard> makeStoryboard(Grid grid);

} // namespace statewalk::tiles
