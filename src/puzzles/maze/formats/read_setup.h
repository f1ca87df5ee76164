#pragma once

#include "model/puzzle.h"

namespace statewalk::maze {

constexpr int usualRows = 15;
constexpr int usualColumns = 21;

/// Makes the maze puzzle that a setup describes. Throws InputError.
PuzzlePtr readSetup(const Setup& setup);

} // namespace statewalk::maze
