#pragma once

#include "model/puzzle.h"
#include "search/core/progress.h"

namespace statewalk {

/// Up to `count` different states whose best solution has exactly `depth` moves; fewer where there
/// are no more. Throws StoppedShort when cancelled, or when a distance cannot be proven in time.
std::vector<State> drawStarts(const Puzzle& puzzle, int depth, std::size_t count, Random& random,
                              const Progress& progress);

/// The depth nearest to `wanted` that has `count` different starts, or else as many as any has.
/// Empty if there is no start at all, or the puzzle is too large to tell. Throws StoppedShort.
std::optional<int> depthWithStarts(const Puzzle& puzzle, int wanted, int greatest, int count,
                                   const Progress& progress);

} // namespace statewalk
