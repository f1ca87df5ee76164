#pragma once

#include "model/storyboard.h"
#include "puzzles/hanoi/towers.h"

namespace statewalk::hanoi {

/// Draws a few rings as thick, numbered blocks that fill the screen. Null if there are too many.
std::unique_ptr<Storyboard> makeLargeStoryboard(Towers towers, std::string banner);

} // namespace statewalk::hanoi
