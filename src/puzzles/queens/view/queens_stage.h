#pragma once

#include "model/stage.h"
#include "puzzles/queens/queens_puzzle.h"

namespace statewalk::queens {

std::unique_ptr<Stage> makeStage(const QueensPuzzle& puzzle);

} // namespace statewalk::queens
