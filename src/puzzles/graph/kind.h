#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::graph {

PuzzleKind kind();

} // namespace statewalk::graph
