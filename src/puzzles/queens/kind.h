#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::queens {

PuzzleKind kind();

} // namespace statewalk::queens
