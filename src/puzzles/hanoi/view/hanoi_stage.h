#pragma once

#include "model/stage.h"
#include "puzzles/hanoi/hanoi_puzzle.h"

namespace statewalk::hanoi {

/// Makes the stage that draws the towers in the window. A ring's sprite has the ring's number as
/// its id.
std::unique_ptr<Stage> makeStage(const HanoiPuzzle& puzzle);

} // namespace statewalk::hanoi
