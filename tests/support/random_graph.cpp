#include "support/random_graph.h"

#include <algorithm>

namespace statewalk::testing {
namespace {

std::string nodeName(int node) {
    return {static_cast<char>('A' + node * 7 % 26)}; // not in alphabetical order
}

} // namespace

RandomGraph::RandomGraph(std::uint64_t seed) {
    Random random(seed);
    const int count = 4 + random.below(5);
    goals_.resize(count);
    for (int left = 1 + random.below(3); left > 0; --left)
        goals_[seed % 20 == 0 ? 0 : 1 + random.below(count - 1)] = true;
    edges_.assign(count, std::vector(count, noWay));
    const std::string edges = addEdges(random);
    measure();
    text_ = listNodes(random) + '\n' + edges;
}

std::string RandomGraph::addEdges(Random& random) {
    const bool unitCosts = random.below(5) == 0;
    std::string text = "from,to,cost,direction\n";
    const auto add = [&](int from, int to, int cost, bool oneWay) {
        text += nodeName(from) + ',' + nodeName(to) + ',' + std::to_string(cost) +
                (oneWay ? ",one-way\n" : ",two-way\n");
        edges_[from][to] = std::min<double>(edges_[from][to], cost);
        if (!oneWay) edges_[to][from] = std::min<double>(edges_[to][from], cost);
    };
    for (int left = size() + random.below(size() + 3); left > 0; --left) {
        const int from = random.below(size());
        const int to = random.below(size());
        const int cost = unitCosts ? 1 : std::max(0, random.below(9) - 2);
        const bool oneWay = random.below(2) == 0;
        add(from, to, cost, oneWay);
        if (random.below(5) == 0) add(to, from, cost, oneWay);
    }
    return text;
}

/// Bellman and Ford's method.
void RandomGraph::measure() {
    for (const bool goal : goals_)
        toGoal_.push_back(goal ? 0 : noWay);
    for (int round = 0; round < size(); ++round)
        for (int from = 0; from < size(); ++from)
            for (int to = 0; to < size(); ++to)
                toGoal_[from] = std::min(toGoal_[from], edges_[from][to] + toGoal_[to]);
}

std::string RandomGraph::listNodes(Random& random) const {
    std::string text = "node,h1,h2,h3,x,y,role\n";
    for (int node = 0; node < size(); ++node) {
        const int exact = static_cast<int>(std::min(toGoal_[node], 99.0));
        text += nodeName(node);
        for (const int number : {random.below(7), random.below(2) * exact, exact / 2,
                                 random.below(3), random.below(3)})
            text += ',' + std::to_string(number);
        text += node > 0 ? (isGoal(node) ? ",goal\n" : ",\n")
                         : (isGoal(node) ? ",start and goal\n" : ",start\n");
    }
    return text;
}

int RandomGraph::cheapestRoutes() const {
    std::vector<int> route{0};
    return routesAfter(route, 0);
}

int RandomGraph::routesAfter(std::vector<int>& route, double spent) const {
    const int here = route.back();
    if (isGoal(here)) return spent == toGoal_[0] ? 1 : 0;
    int routes = 0;
    for (int next = 0; next < size(); ++next) {
        if (edges_[here][next] == noWay || std::ranges::count(route, next) > 0) continue;
        route.push_back(next);
        routes += routesAfter(route, spent + edges_[here][next]);
        route.pop_back();
    }
    return routes;
}

} // namespace statewalk::testing
