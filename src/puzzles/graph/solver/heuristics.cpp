#include "puzzles/graph/solver/heuristics.h"

#include "text/message.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

namespace statewalk::graph {
namespace {

constexpr int noSprite = -1; // the map shows every estimate already

double estimateOf(const Node& node) {
    return node.estimate.value_or(0);
}

/// Tests a heuristic at every node and on every edge, since a file's numbers can be anything.
void judge(Heuristic& heuristic, const Network& network, const std::vector<int>& goals,
           const std::vector<double>& costsToGoal) {
    std::vector<double> estimates(network.size());
    for (int node = 0; node < network.size(); ++node)
        estimates[node] = heuristic.estimate(stateOf(node));
    heuristic.consistent =
        std::ranges::all_of(goals, [&](int goal) { return estimates[goal] == 0; });
    for (int node = 0; node < network.size(); ++node) {
        if (cheaper(costsToGoal[node], estimates[node])) heuristic.admissible = false;
        for (const Step& step : network.stepsFrom(node))
            if (cheaper(step.cost + estimates[nodeOf(step.state)], estimates[node]))
                heuristic.consistent = false;
    }
}

Heuristic givenEstimates(const NetworkPtr& network, const std::string& name) {
    Heuristic given{.name = name};
    given.description =
        name == givenEstimatesName
            ? say("The estimate that the graph gives for each node, or 0 where it gives none.")
            : say("The estimate %1 that the graph gives for each node, or 0 where it gives none.",
                  name);
    given.estimate = [=](State state) {
        return givenEstimate(*network, nodeOf(state), name).value_or(0);
    };
    given.explain = [=](State state) -> std::vector<Heuristic::Term> {
        const auto estimate = givenEstimate(*network, nodeOf(state), name);
        if (!estimate) return {};
        return {
            {noSprite, *estimate, say("The estimate given for %1", network->name(nodeOf(state)))}};
    };
    return given;
}

double lineBetween(const Network& network, int from, int to) {
    const Point gap = network.positions()[to] - network.positions()[from];
    return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

Heuristic straightLine(const NetworkPtr& network, const std::vector<int>& goals, double scale) {
    const auto toNearestGoal = [network, goals, scale](State state) {
        std::pair nearest{std::numeric_limits<double>::infinity(), 0};
        for (const int goal : goals)
            nearest = std::min(nearest, {scale * lineBetween(*network, nodeOf(state), goal), goal});
        return nearest;
    };
    Heuristic line{.name = straightLineName, .onlyIfAsked = true};
    line.description = say("The length of a straight line to the nearest goal, in the units of the "
                           "nodes' positions. They may not be the units of the costs.");
    line.estimate = [=](State state) { return toNearestGoal(state).first; };
    line.explain = [=](State state) -> std::vector<Heuristic::Term> {
        const auto [length, goal] = toNearestGoal(state);
        return {{noSprite, length, say("The straight line to %1", network->name(goal))}};
    };
    return line;
}

/// The straight line for a map whose positions are in other units than its costs. Empty if no scale
/// fits, as when a long edge costs 0.
std::optional<Heuristic> scaledLine(const NetworkPtr& network, const std::vector<int>& goals) {
    double scale = std::numeric_limits<double>::infinity();
    for (const Edge& edge : network->edges())
        if (const double length = lineBetween(*network, edge.from, edge.to); length > 0)
            scale = std::min(scale, edge.cost / length);
    if (scale == 0 || std::isinf(scale)) return {};
    Heuristic line = straightLine(network, goals, scale);
    line.name = "scaled-line";
    line.description =
        say("The straight line to the nearest goal, at the largest scale at which no "
            "edge is longer than its cost. So it is never too high.");
    return line;
}

bool canMeasureStraightLines(const Network& network, const std::vector<int>& goals) {
    constexpr std::size_t mostLines = 20'000'000; // more would take too long to judge
    return !network.positions().empty() && network.positions().size() * goals.size() <= mostLines;
}

bool hasEstimates(const Network& network) {
    return std::ranges::any_of(network.nodes(),
                               [](const Node& node) { return node.estimate.has_value(); });
}

/// They seem so if some node has a lower one than every goal.
bool estimatesAreForAnotherGoal(const Network& network, const std::vector<int>& goals) {
    double least = std::numeric_limits<double>::infinity();
    for (const int goal : goals)
        least = std::min(least, estimateOf(network.nodes()[goal]));
    return std::ranges::any_of(
        network.nodes(), [&](const Node& node) { return node.estimate && *node.estimate < least; });
}

std::string sayWhatEstimatesAreFor(const Network& network, int goal) {
    const auto isZero = [](const Node& node) { return node.estimate == 0.0; };
    if (std::ranges::count_if(network.nodes(), isZero) != 1)
        return say("The map's estimates seem to be for another goal than %1.", network.name(goal));
    return say("The map's estimates are for the goal %1, not %2.",
               std::ranges::find_if(network.nodes(), isZero)->name, network.name(goal));
}

} // namespace

std::vector<std::string> namesOfEstimates(const Network& network) {
    std::set<std::string> others;
    for (const Node& node : network.nodes())
        for (const auto& [name, estimate] : node.otherEstimates)
            others.insert(name);
    std::vector<std::string> names(others.begin(), others.end());
    const bool usesHeading = !others.empty() && !network.estimatesName().empty();
    if (hasEstimates(network))
        names.insert(names.begin(), usesHeading ? network.estimatesName() : givenEstimatesName);
    return names;
}

std::optional<double> givenEstimate(const Network& network, int node, const std::string& name) {
    const Node& about = network.nodes()[node];
    if (name == givenEstimatesName || name == network.estimatesName()) return about.estimate;
    const auto other = about.otherEstimates.find(name);
    return other == about.otherEstimates.end() ? std::nullopt : std::optional(other->second);
}

std::string explainEstimates(const Network& network, const std::vector<int>& goals,
                             const std::optional<std::string>& heuristic) {
    if (!hasEstimates(network)) return {};
    if (heuristic == "") return say("This search uses no estimates, so the map hides them.");
    const bool inUse = heuristic == namesOfEstimates(network).front();
    if (heuristic && !inUse && heuristic != zeroHeuristic().name)
        return {}; // the map shows that one
    if (!estimatesAreForAnotherGoal(network, goals))
        return heuristic && !inUse
                   ? say("The heuristic %1 is chosen, so the map's estimates are hidden.",
                         *heuristic)
                   : "";
    const std::string cause = sayWhatEstimatesAreFor(network, goals.front());
    if (!heuristic) return say("%1 So they are hidden.", cause);
    return inUse ? say("%1 So they may mislead this search.", cause)
                 : say("%1 So they are hidden, and this search has no estimate.", cause);
}

std::string noteOnUnusedEstimates(const Network& network, const std::vector<int>& goals) {
    if (!estimatesAreForAnotherGoal(network, goals)) return {};
    return say("%1 So searches use h = 0, unless you choose the heuristic called %2.",
               sayWhatEstimatesAreFor(network, goals.front()), namesOfEstimates(network).front());
}

std::vector<Heuristic> heuristicsFor(const NetworkPtr& network, const std::vector<int>& goals,
                                     const std::vector<double>& costsToGoal) {
    const std::vector<std::string> names = namesOfEstimates(*network);
    std::vector<Heuristic> all;
    all.reserve(names.size() + 3);
    for (const std::string& name : names)
        all.push_back(givenEstimates(network, name));
    if (hasEstimates(*network))
        all.front().otherNames = {givenEstimatesName, network->estimatesName(), "h", "estimate",
                                  "heuristic"};
    const auto addUnlessGiven = [&](const std::optional<Heuristic>& line) {
        if (line && std::ranges::count(names, line->name) == 0) all.push_back(*line);
    };
    if (canMeasureStraightLines(*network, goals)) {
        addUnlessGiven(straightLine(network, goals, 1));
        addUnlessGiven(scaledLine(network, goals));
    }
    for (Heuristic& heuristic : all)
        judge(heuristic, *network, goals, costsToGoal);
    // Positions are often only for drawing, so the straight line is never the default.
    const bool suitsGoals = !estimatesAreForAnotherGoal(*network, goals);
    all.insert(all.begin() + (suitsGoals ? std::ssize(names) : 0), zeroHeuristic());
    return all;
}

} // namespace statewalk::graph
