#pragma once

#include "model/heuristic.h"
#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// The graph's own estimates come first if they were made for this goal, even where they
/// overestimate: a teacher may want to show just that.
std::vector<Heuristic> heuristicsFor(const NetworkPtr& network, int goal,
                                     const std::vector<double>& costsToGoal);

/// The name of the heuristic that is made of the graph's own estimates.
constexpr const char* givenEstimatesName = "estimates";

/// So it seems where some node has a lower estimate than this goal.
bool estimatesAreForAnotherGoal(const Network& network, int goal);

/// See Stage::noteOnEstimates().
std::string explainEstimates(const Network& network, int goal,
                             const std::optional<std::string>& heuristic);

} // namespace statewalk::graph
