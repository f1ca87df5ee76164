#include "puzzles/graph/summary.h"

#include "puzzles/graph/solver/heuristics.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <set>

namespace statewalk::graph {
namespace {

std::string counted(double count, const std::string& one, const char* many) {
    return count == 1 ? one : say(many, writeCount(count));
}

/// The nodes that pass a test: how many there are, and the name of the first.
struct NodeCount {
    NodeCount(const Network& network, const auto& passes) {
        for (int node = 0; node < network.size(); ++node)
            if (passes(node) && count++ == 0) first = network.name(node);
    }

    int count = 0;
    std::string first;
};

/// Parallel edges make one step, so a node that has some has fewer steps than edges.
NodeCount nodesWithParallelEdges(const Network& network) {
    std::vector<std::size_t> leaving(network.size());
    for (const Edge& edge : network.edges()) {
        ++leaving[edge.from];
        if (!edge.oneWay && edge.to != edge.from) ++leaving[edge.to];
    }
    return {network, [&](int node) { return leaving[node] > network.stepsFrom(node).size(); }};
}

} // namespace

std::string sayParts(const Network& network) {
    const auto oneWay = std::ranges::count_if(network.edges(), &Edge::oneWay);
    const auto twoWay = std::ssize(network.edges()) - oneWay;
    const std::string nodes = counted(network.size(), say("1 node"), sayLater("%1 nodes"));
    const std::string both = counted(twoWay, say("1 two-way edge"), sayLater("%1 two-way edges"));
    const std::string one = counted(oneWay, say("1 one-way edge"), sayLater("%1 one-way edges"));
    if (network.edges().empty()) return say("%1 and no edges", nodes);
    if (oneWay > 0 && twoWay > 0) return say("%1, %2 and %3", nodes, both, one);
    return say("%1 and %2", nodes, oneWay > 0 ? one : both);
}

std::vector<std::string> sayOddities(const Network& network, const std::vector<int>& goals) {
    std::vector<std::string> sentences;
    if (network.edges().empty()) return sentences;
    const auto mention = [&](const NodeCount& nodes, const char* one, const char* many) {
        if (nodes.count == 1) sentences.push_back(say(one, nodes.first));
        if (nodes.count > 1) sentences.push_back(say(many, writeCount(nodes.count), nodes.first));
    };
    const auto isAlone = [&](int node) {
        return network.stepsFrom(node).empty() && network.stepsInto(node).empty();
    };
    mention({network, isAlone}, sayLater("%1 has no edges."),
            sayLater("%1 nodes have no edges, such as %2."));
    mention({network, [&](int node) { return network.stepBetween(node, node).has_value(); }},
            sayLater("An edge leads from %1 to itself."),
            sayLater("%1 nodes have an edge to themselves, such as %2."));
    if (const NodeCount parallel = nodesWithParallelEdges(network); parallel.count > 0)
        sentences.push_back(say("Where several edges lead to the same node, as they do from %1, a "
                                "move takes the cheapest.",
                                parallel.first));
    if (const auto free = std::ranges::count(network.edges(), 0.0, &Edge::cost); free > 0)
        sentences.push_back(counted(free, say("1 edge costs 0."), sayLater("%1 edges cost 0.")));
    const std::vector<std::string> names = namesOfEstimates(network);
    const std::set<int> isGoal(goals.begin(), goals.end());
    const auto lacksEstimate = [&](int node) {
        return !isGoal.contains(node) && std::ranges::any_of(names, [&](const std::string& name) {
            return !givenEstimate(network, node, name);
        });
    };
    mention({network, lacksEstimate}, sayLater("An estimate is missing for %1, and counts as 0."),
            sayLater("An estimate is missing for %1 nodes, such as %2, and counts as 0."));
    if (names.size() > 1)
        sentences.push_back(say("It has %1 heuristics: %2.", names.size(), join(names, ", ")));
    return sentences;
}

} // namespace statewalk::graph
