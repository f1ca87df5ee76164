#pragma once

#include "analysis/search_config.h"
#include "text/table.h"

namespace statewalk {

/// How one entrant fared.
struct ComparedRun {
    SearchConfig entrant;
    Outcome outcome;
};

/// For each entrant: enough for breadth-first search on any 8-puzzle, and soon spent on more.
Budget trialBudget();

/// Runs the entrants in turn, each with the whole budget, and hands over each trial as it ends.
/// One that is cancelled is not handed over.
void compare(const Puzzle& puzzle, const std::vector<SearchConfig>& configs, const Budget& budget,
             const std::function<void(const ComparedRun&)>& onTrial);

/// The b for which b + b² + ... + b^depth is the number of nodes generated.
std::optional<double> effectiveBranchingFactor(double generated, int depth);

enum class Verdict {
    Optimal,       ///< and guaranteed to be
    OptimalByLuck, ///< as cheap as another entrant's proven answer
    NotOptimal,    ///< another entrant did better
    Unproven,
    NoSolution,
    StoppedShort
};

Verdict verdictOn(const ComparedRun& trial, const std::vector<ComparedRun>& all);
/// The verdict in a sentence, or why there is no solution.
std::string explainVerdict(const ComparedRun& trial, const std::vector<ComparedRun>& all);

/// A row for each trial. The notes say why any of them has no solution.
Table tabulate(const Puzzle& puzzle, const std::vector<ComparedRun>& trials);

} // namespace statewalk
