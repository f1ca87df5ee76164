#pragma once

#include "model/heuristic.h"
#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// The heuristics for a graph. Its own estimates come first if they were made for these goals. That
/// holds even if they overestimate, since a teacher may want to show the effect.
std::vector<Heuristic> heuristicsFor(const NetworkPtr& network, const std::vector<int>& goals,
                                     const std::vector<double>& costsToGoal);

/// The name of the heuristic that is made of the graph's own estimates, if it has only one set.
constexpr const char* givenEstimatesName = "estimates";
/// The name of the heuristic that is measured between the nodes' positions.
constexpr const char* straightLineName = "straight-line";

/// The names of the heuristics that are made of the graph's own estimates. The default is first.
std::vector<std::string> namesOfEstimates(const Network& network);

/// The estimate that the graph gives for a node under one of those names, if it gives any.
std::optional<double> givenEstimate(const Network& network, int node, const std::string& name);

/// The note that says why a map's estimates are left out or may mislead. See
/// Stage::noteOnEstimates().
std::string explainEstimates(const Network& network, const std::vector<int>& goals,
                             const std::optional<std::string>& heuristic);

/// Says that the graph's estimates are not the default heuristic, and why. Empty if they are.
std::string noteOnUnusedEstimates(const Network& network, const std::vector<int>& goals);

} // namespace statewalk::graph
