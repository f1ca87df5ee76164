#pragma once

#include "model/puzzle.h"
#include "search/core/progress.h"

namespace statewalk {

/// Picks at random up to `count` different start states whose optimal solutions have exactly
/// `depth` moves. Gives fewer if it finds no more. Throws SearchAborted when cancelled, or when a
/// distance cannot be proven in time.
std::vector<State> drawStarts(const Puzzle& puzzle, int depth, std::size_t count, Random& random,
                              const Progress& progress);

/// The solution length nearest to `wanted`, and at most `greatest`, that has `count` different
/// start states. If no length has so many, the nearest of those with the most. Empty if there is no
/// start at all, or the puzzle is too large to tell. Throws SearchAborted.
std::optional<int> depthWithStarts(const Puzzle& puzzle, int wanted, int greatest, int count,
                                   const Progress& progress);

} // namespace statewalk
