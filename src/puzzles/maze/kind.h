#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::maze {

PuzzleKind kind();

} // namespace statewalk::maze
