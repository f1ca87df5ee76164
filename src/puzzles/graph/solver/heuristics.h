#pragma once

#include "model/heuristic.h"
#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// The heuristics for a graph. The graph's own estimates come first if they were made for this
/// goal. That holds even if they overestimate, since a teacher may want to show the effect.
std::vector<Heuristic> heuristicsFor(const NetworkPtr& network, int goal,
                                     const std::vector<double>& costsToGoal);

/// The name of the heuristic that is made of the graph's own estimates.
constexpr const char* givenEstimatesName = "estimates";

/// Whether the estimates seem meant for another goal, because some node has a lower one than
/// `goal`.
bool estimatesAreForAnotherGoal(const Network& network, int goal);

/// The note that says why a map's estimates are left out or may mislead. See
/// Stage::noteOnEstimates().
std::string explainEstimates(const Network& network, int goal,
                             const std::optional<std::string>& heuristic);

} // namespace statewalk::graph
