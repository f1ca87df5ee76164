#pragma once

#include "search/solve.h"

namespace statewalk {

/// The result of counting a puzzle's cheapest solutions.
struct Count {
    Outcome outcome;
    /// The count, or nothing if a limit stopped it. The outcome's status is then Limit, with a
    /// reason.
    std::optional<std::uint64_t> solutions;
};

/// Solves as asked, and counts the different move lists of least cost. Where the puzzle is hard
/// to count it soon gives up, unless the budget sets its own limit of nodes.
Count countShortest(const Puzzle& puzzle, const SolveOptions& options = {});

} // namespace statewalk
