#include "puzzles/graph/solver/heuristics.h"

#include "text/message.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

double estimateOf(const Node& node) {
    return node.estimate.value_or(0);
}

Heuristic givenEstimates(const NetworkPtr& network, const std::vector<double>& costsToGoal) {
    Heuristic given{.name = givenEstimatesName,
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

bool hasEstimates(const Network& network) {
    return std::ranges::any_of(network.nodes(),
                               [](const Node& node) { return node.estimate.has_value(); });
}

std::string sayWhatEstimatesAreFor(const Network& network, int goal) {
    const auto isZero = [](const Node& node) { return node.estimate == 0.0; };
    if (std::ranges::count_if(network.nodes(), isZero) != 1)
        return say("The map's estimates seem to be for another goal than %1.", network.name(goal));
    return say("The map's estimates are for the goal %1, not %2.",
               std::ranges::find_if(network.nodes(), isZero)->name, network.name(goal));
}

} // namespace

bool estimatesAreForAnotherGoal(const Network& network, int goal) {
    return std::ranges::any_of(network.nodes(), [&](const Node& node) {
        return node.estimate && *node.estimate < estimateOf(network.nodes()[goal]);
    });
}

std::string explainEstimates(const Network& network, int goal,
                             const std::optional<std::string>& heuristic) {
    if (!hasEstimates(network)) return {};
    if (heuristic == "") return say("This search uses no h, so the map's estimates are hidden.");
    const bool inUse = heuristic == givenEstimatesName;
    if (!estimatesAreForAnotherGoal(network, goal))
        return heuristic && !inUse
                   ? say("The heuristic %1 is chosen, so the map's estimates are hidden.",
                         *heuristic)
                   : "";
    const std::string cause = sayWhatEstimatesAreFor(network, goal);
    if (!heuristic) return say("%1 So they are hidden.", cause);
    return inUse ? say("%1 So they may mislead this search.", cause)
                 : say("%1 So they are hidden, and this search uses h = 0.", cause);
}

std::vector<Heuristic> heuristicsFor(const NetworkPtr& network, int goal,
                                     const std::vector<double>& costsToGoal) {
    if (!hasEstimates(*network)) return {zeroHeuristic()};
    const Heuristic given = givenEstimates(network, costsToGoal);
    if (estimatesAreForAnotherGoal(*network, goal)) return {zeroHeuristic(), given};
    return {given, zeroHeuristic()};
}

} // namespace statewalk::graph
