#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// A shortest solution of a board that has one. Rounds of IDA* raise the lower bound, and ever
/// wider beams lower the upper one, until they meet. Nothing in it depends on the clock or the
/// number of threads, so the answer is always the same.
DirectSolution proveShortest(const Puzzle& puzzle, Grid grid, const SolverContext& context);

} // namespace statewalk::tiles
