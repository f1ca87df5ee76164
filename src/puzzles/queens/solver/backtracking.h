#pragma once

#include "model/puzzle.h"

// Backtracking with a bit for each row, which is far faster than the general searches.
namespace statewalk::queens {

/// Finds the first full board that extends `start`, in order of rows. With `after`, it finds the
/// first one after that solution.
std::optional<State> findSolution(int size, State start, std::optional<State> after,
                                  const Checkpoint& checkpoint);

std::uint64_t countSolutionsFrom(int size, State start, const Checkpoint& checkpoint);

/// Counts all states: the ways to fill the first k columns, for every k from 0 to `size`.
std::uint64_t countPlacements(int size);

} // namespace statewalk::queens
