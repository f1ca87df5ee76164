#pragma once

#include "model/puzzle.h"
#include "model/storyboard.h"

namespace statewalk {

/// The terminal's animation of a puzzle that has none of its own. It shows the state's text
/// picture, and for each move it shows the move's name and then the next picture.
std::unique_ptr<Storyboard> makePlainStoryboard(PuzzlePtr puzzle);

} // namespace statewalk
