#include "puzzles/graph/heuristics.h"

#include "model/message.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

double estimateOf(const Node& node) {
    return node.estimate.value_or(0);
}

Heuristic givenEstimates(const NetworkPtr& network, const std::vector<double>& costsToGoal) {
    Heuristic given{.name = "estimates",
                    .description = say("The estimate that the graph gives for each node, or 0 "
                                       "where it gives none.")};
    for (int node = 0; node < network->size(); ++node)
        if (cheaper(costsToGoal[node], estimateOf(network->nodes()[node])))
            given.admissible = false;
    given.estimate = [network](State state) { return estimateOf(network->nodes()[nodeOf(state)]); };
    given.explain = [network](State state) -> std::vector<Heuristic::Term> {
        constexpr int noSprite = -1; // the map shows every estimate already
        const Node& node = network->nodes()[nodeOf(state)];
        if (!node.estimate) return {};
        return {{noSprite, *node.estimate, say("The estimate given for %1", node.name)}};
    };
    return given;
}

} // namespace

std::vector<Heuristic> heuristicsFor(const NetworkPtr& network, int goal,
                                     const std::vector<double>& costsToGoal) {
    const std::vector<Node>& nodes = network->nodes();
    if (std::ranges::none_of(nodes, [](const Node& node) { return node.estimate.has_value(); }))
        return {zeroHeuristic()};
    const bool forAnotherGoal = std::ranges::any_of(nodes, [&](const Node& node) {
        return node.estimate && *node.estimate < estimateOf(nodes[goal]);
    });
    const Heuristic given = givenEstimates(network, costsToGoal);
    if (forAnotherGoal) return {zeroHeuristic(), given};
    return {given, zeroHeuristic()};
}

} // namespace statewalk::graph
