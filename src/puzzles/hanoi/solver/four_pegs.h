#pragma once

#include "puzzles/hanoi/hanoi_puzzle.h"

namespace statewalk::hanoi {

/// A shortest solution between any two positions on four pegs, by breadth-first search from both
/// ends. Empty on other pegs, and where a byte for every state is more than the effort may hold.
std::optional<DirectSolution> searchFourPegs(const HanoiPuzzle& puzzle,
                                             const SolverContext& context);

} // namespace statewalk::hanoi
