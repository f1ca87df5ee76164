#pragma once

#include "model/puzzle.h"

// Backtracking with a bit for each row, which is far faster than the general searches.
namespace statewalk::queens {

/// The first full board that grows from `start`, in order of rows; or the first to follow `after`.
std::optional<State> findSolution(int size, State start, std::optional<State> after,
                                  const Checkpoint& checkpoint);

std::uint64_t countSolutionsFrom(int size, State start, const Checkpoint& checkpoint);

/// How many ways there are to fill the first few columns, from none of them to all.
std::uint64_t countPlacements(int size);

} // namespace statewalk::queens
