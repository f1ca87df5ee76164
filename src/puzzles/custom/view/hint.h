#pragma once

#include "puzzles/custom/view/choices.h"
#include "puzzles/custom/view/lens.h"

namespace statewalk::custom {

/// Outlines the shapes that a move changes, and points the way for one that it carries.
void showHint(Picture& picture, const Choice& choice, const Drawing& shown, const Lens& lens);

} // namespace statewalk::custom
