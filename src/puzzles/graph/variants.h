#pragma once

#include "model/puzzle.h"

namespace statewalk::graph {

/// The same graph with other costs and estimates: see PuzzleKind::vary.
PuzzlePtr vary(const Puzzle& puzzle, Random& random);

} // namespace statewalk::graph
