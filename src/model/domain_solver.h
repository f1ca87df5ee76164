#pragma once

#include "model/path.h"

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace statewalk {

/// A puzzle's own solver calls this now and then, with the work that it has done since the last
/// call. It throws when the budget is spent, which ends the solver.
using Checkpoint = std::function<void(std::uint64_t expanded, std::uint64_t generated)>;

/// What a puzzle has worked out by a method of its own, and not by a general search.
struct DirectSolution {
    std::string method; ///< its name, which is reported as the algorithm
    Path path;
    bool shortest = false;     ///< no solution costs less
    double unlistedLength = 0; ///< the number of moves, where there are too many to put in `path`
    bool impossible = false;   ///< the method has shown that there is no solution
    bool beyondProof = false;  ///< no search could find a better one in time, so none is tried
    std::string heuristic;     ///< the name of the one that the method used, if any
};

/// What a puzzle's own optimal search may use, and where it reports. It must call these functions
/// on the thread that called it.
struct SolverContext {
    Checkpoint checkpoint;
    std::function<void(double)> prove; ///< reports that no solution costs less than this
    std::function<void(Path)>
        offer; ///< reports a beam search's solution, which may not be shortest
    int threads = 1;
    std::size_t bytes = 0; ///< the most memory to hold
};

/// How the `auto` method should solve a puzzle.
struct PreferredSearch {
    std::string algorithm; ///< the general one that proves a shortest solution fastest
    std::string heuristic; ///< the one to use with it
    bool slow = false;     ///< it is so slow that a quick, unproven answer is worth having first
    /// The heuristic that DomainSolver::proof() uses. A user who names another gets `algorithm`.
    std::string proofHeuristic;
};

/// What a puzzle knows about solving itself faster than a general search can. All of it is
/// optional.
class DomainSolver {
public:
    virtual ~DomainSolver() = default;

    /// A solution that needs little or no search, such as the recursion for the Towers of Hanoi.
    [[nodiscard]] virtual std::optional<DirectSolution>
    recipe(const Checkpoint& /*checkpoint*/) const {
        return {};
    }
    /// A shortest solution, from a search that is written for this puzzle alone.
    [[nodiscard]] virtual std::optional<DirectSolution>
    proof(const SolverContext& /*context*/) const {
        return {};
    }
    /// The number of shortest solutions. Empty if a general search must count them.
    [[nodiscard]] virtual std::optional<std::uint64_t>
    countSolutions(const Checkpoint& /*checkpoint*/) const {
        return {};
    }
    /// Whether a general search can count the solutions only when they are very short.
    [[nodiscard]] virtual bool isHardToCount() const { return false; }
    /// Lists the goals of a puzzle that has many. It gives the path to the first goal, or to the
    /// one that follows `after`. It gives nothing after the last goal, or once it is cancelled.
    [[nodiscard]] virtual std::optional<Path> nextSolution(std::optional<State> /*after*/,
                                                           std::stop_token /*cancel*/) const {
        return {};
    }
    [[nodiscard]] virtual PreferredSearch preferredSearch() const { return {"ucs"}; }
};

} // namespace statewalk
