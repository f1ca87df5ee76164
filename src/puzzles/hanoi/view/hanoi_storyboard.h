#pragma once

#include "model/storyboard.h"
#include "puzzles/hanoi/towers.h"

#include <memory>

namespace statewalk::hanoi {

std::unique_ptr<Storyboard> makeStoryboard(Towers towers);

/// Draws a state as the original Prolog program does: a row for each ring, and then the base.
std::string drawAsText(Towers towers, State state);

} // namespace statewalk::hanoi
