#pragma once

#include "analysis/comparison.h"
#include "search/core/progress.h"

namespace statewalk {

/// Many starts at each exact depth, all solved by every entrant.
struct Experiment {
    PuzzlePtr puzzle; ///< its own start plays no part
    std::vector<SearchConfig> entrants;
    std::size_t boards = 100; ///< at each depth, or all that there are
    std::uint64_t seed = 1;
    std::uint64_t nodes = trialBudget().nodes; ///< for each search
    double seconds = 300;                      ///< for all of them together
};

/// The results at one depth.
struct Sample {
    int depth = 0; ///< the moves in a cheapest solution
    std::size_t boards = 0;
    /// Mean nodes generated, by entrant. One that stopped short has none from that depth on.
    std::vector<std::optional<double>> generated;
};

/// A search without a heuristic, and A*.
Names experimentAlgorithms(const Puzzle& puzzle);
/// Makes breadth-first search test for the goal on generation, as the textbook's does.
std::vector<SearchConfig> withTextbookGoalTest(std::vector<SearchConfig> configs);

/// Hands over each depth's sample as it is ready, for a dozen depths at most.
/// Throws StoppedShort if there are too many states, time runs out, or the work is cancelled.
void run(const Experiment& experiment, const Progress& progress,
         const std::function<void(const Sample&)>& onSample);

/// A row for each depth, with the book's figures beside ours where it has them.
Table tabulate(const Experiment& experiment, const std::vector<Sample>& samples);

} // namespace statewalk
