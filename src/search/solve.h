#pragma once

#include "model/puzzle.h"
#include "search/core/budget.h"
#include "search/core/event.h"
#include "search/core/outcome.h"
#include "search/core/rules.h"

namespace statewalk {

/// The algorithm, heuristic and limits that solve() should use.
struct SolveOptions {
    std::string algorithm = "auto";
    std::string heuristic; ///< empty for the puzzle's default
    Budget budget;
    /// Called on the searching thread about ten times a second, with the best so far.
    std::function<void(const Outcome&)> onProgress;
    SearchRules rules; ///< for a named algorithm
    Observer* observer = nullptr;
};

/// Runs the algorithm that the options name. "auto" takes the fastest optimal method, which may be
/// the puzzle's own. Throws InputError for an unknown algorithm or heuristic.
Outcome solve(const Puzzle& puzzle, const SolveOptions& options = {});

/// Solves a search problem that need not be a Puzzle. Here "auto" is uniform-cost search.
Outcome solveProblem(const SearchProblem& problem, const SolveOptions& options = {});

} // namespace statewalk
