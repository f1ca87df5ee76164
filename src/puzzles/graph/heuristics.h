#pragma once

#include "model/heuristic.h"
#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// The graph's own estimates come first if they were made for this goal, even where they
/// overestimate: a teacher may want to show just that.
std::vector<Heuristic> heuristicsFor(const NetworkPtr& network, int goal,
                                     const std::vector<double>& costsToGoal);

} // namespace statewalk::graph
