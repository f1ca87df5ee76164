#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::tiles {

PuzzleKind kind();

} // namespace statewalk::tiles
