#pragma once

#include "model/stage.h"
#include "puzzles/custom/view/illustrator.h"

namespace statewalk::custom {

/// The drawing of a state, with the state's text and a button for each move below it. `rule` is
/// what the author says about the moves, and may be empty.
std::unique_ptr<Stage>
makeCustomStage(PuzzlePtr puzzle, std::shared_ptr<const Illustrator> illustrator, std::string rule);

} // namespace statewalk::custom
