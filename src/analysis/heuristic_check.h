#pragma once

#include "model/puzzle.h"
#include "search/core/progress.h"
#include "text/table.h"

namespace statewalk {

/// A state whose h is more than its true cost.
struct Overestimate {
    State state;
    double h = 0;
    double trueCost = 0;

    [[nodiscard]] double excess() const { return h - trueCost; }
};

/// A move along which h falls by more than the move costs.
struct Inconsistency {
    State state;
    Step step;
    double h = 0;
    double hAfter = 0;

    [[nodiscard]] double excess() const { return h - hAfter - step.cost; }
};

/// The states that break one rule.
template <class Fault>
struct Faults {
    std::size_t states = 0;
    std::optional<Fault> clearest; ///< the nearest to the goal, and of those the worst
};

/// The result of checking one heuristic for admissibility and consistency.
struct HeuristicCheck {
    std::string heuristic;
    std::size_t states = 0;
    double meanH = 0;        ///< over the states that can reach the goal
    double meanTrueCost = 0; ///< over the states that can reach the goal
    Faults<Overestimate> overestimates;
    Faults<Inconsistency> steepDrops; ///< the inconsistencies

    [[nodiscard]] bool admissible() const { return overestimates.states == 0; }
    [[nodiscard]] bool consistent() const { return steepDrops.states == 0; }
};

/// Tries each heuristic on every state and move, and passes each result to the callback. Throws
/// SearchAborted if there are too many states, or the work is cancelled.
void checkHeuristics(const Puzzle& puzzle, const std::vector<Heuristic>& heuristics,
                     const Progress& progress,
                     const std::function<void(const HeuristicCheck&)>& onCheck);

std::string describe(const Overestimate& fault, const Puzzle& puzzle);
std::string describe(const Inconsistency& fault, const Puzzle& puzzle);

/// A row for each heuristic. The notes describe the clearest faults.
Table tabulate(const Puzzle& puzzle, const std::vector<HeuristicCheck>& checks);

} // namespace statewalk
