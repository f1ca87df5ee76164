#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::hanoi {

PuzzleKind kind();

} // namespace statewalk::hanoi
