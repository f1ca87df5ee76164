#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::custom {

PuzzleKind kind();

} // namespace statewalk::custom
