#pragma once

#include "model/storyboard.h"
#include "puzzles/hanoi/towers.h"

#include <memory>

namespace statewalk::hanoi {

std::unique_ptr<Storyboard> makeStoryboard(Towers towers);

/// The original's picture: a row for each ring, then the base.
std::string drawAsText(Towers towers, State state);

} // namespace statewalk::hanoi
