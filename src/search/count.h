#pragma once

#include "search/solve.h"

namespace statewalk {

struct Count {
    Outcome outcome;
    /// Empty if a limit stopped it; then the outcome's status is Limit, and it says why.
    std::optional<std::uint64_t> solutions;
};

/// Solves as asked, and counts the different move lists of least cost. Where the puzzle is hard
/// to count it soon gives up, unless the budget sets its own limit of nodes.
Count countShortest(const Puzzle& puzzle, const SolveOptions& options = {});

} // namespace statewalk
