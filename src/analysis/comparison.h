#pragma once

#include "analysis/search_config.h"
#include "text/table.h"

namespace statewalk {

/// One search configuration in a comparison, and the outcome of running it.
struct ComparedRun {
    SearchConfig entrant; ///< the search configuration that was run
    Outcome outcome;
};

/// The budget for each compared run. It is enough for breadth-first search on any 8-puzzle, and
/// runs out quickly on larger problems.
Budget trialBudget();

/// Runs each search configuration with the whole budget, and passes each run to the callback as it
/// ends. A cancelled run is not passed on.
void compare(const Puzzle& puzzle, const std::vector<SearchConfig>& configs, const Budget& budget,
             const std::function<void(const ComparedRun&)>& onTrial);

/// The b for which b + b² + ... + b^depth is the number of nodes generated.
std::optional<double> effectiveBranchingFactor(double generated, int depth);

/// How good one run's result is, judged against the other runs of a comparison.
enum class Verdict {
    Optimal,       ///< and guaranteed to be
    OptimalByLuck, ///< as cheap as another run's proven answer
    NotOptimal,    ///< another run did better
    Unproven,
    NoSolution,
    StoppedShort ///< the search was aborted before it had an answer
};

Verdict verdictOn(const ComparedRun& trial, const std::vector<ComparedRun>& all);
/// The same, but it also knows where every solution is a best one.
Verdict verdictOn(const Puzzle& puzzle, const ComparedRun& trial,
                  const std::vector<ComparedRun>& all);
/// The verdict in a sentence, or why there is no solution.
std::string explainVerdict(const ComparedRun& trial, const std::vector<ComparedRun>& all);
std::string explainVerdict(const Puzzle& puzzle, const ComparedRun& trial,
                           const std::vector<ComparedRun>& all);

/// A table with a row for each run. Its notes say why any run has no solution.
Table tabulate(const Puzzle& puzzle, const std::vector<ComparedRun>& trials);

} // namespace statewalk
