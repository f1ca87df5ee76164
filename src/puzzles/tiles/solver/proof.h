#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// Finds a shortest solution of a solvable board. Iterations of IDA* raise the lower bound, and
/// ever wider beam searches lower the upper bound, until the two meet. Nothing depends on the clock
/// or the number of threads, so the answer is always the same.
DirectSolution proveShortest(const Puzzle& puzzle, Grid grid, const SolverContext& context);

} // namespace statewalk::tiles
