#pragma once

#include "model/puzzle.h"

namespace statewalk::graph {

/// The same graph with other costs and estimates, which are round numbers near the old ones. A cost
/// of 0 stays 0. A heuristic that was admissible or consistent stays so, and one that was not keeps
/// its fault if a few tries can manage that. See PuzzleKind::vary.
PuzzlePtr vary(const Puzzle& puzzle, Random& random);

} // namespace statewalk::graph
