#pragma once

#include "model/stage.h"

namespace statewalk {

/// The window's picture of a puzzle that has none of its own: the state as text on a card, and a
/// button for each legal move.
std::unique_ptr<Stage> makePlainStage(PuzzlePtr puzzle);

} // namespace statewalk
