#pragma once

#include "puzzles/hanoi/hanoi_puzzle.h"

namespace statewalk::hanoi {

/// Finds a shortest solution between any two positions on four pegs, by breadth-first search from
/// both ends. Empty for any other number of pegs, or if the memory limit does not allow a byte for
/// every state.
std::optional<DirectSolution> searchFourPegs(const HanoiPuzzle& puzzle,
                                             const SolverContext& context);

} // namespace statewalk::hanoi
