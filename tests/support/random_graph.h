#pragma once

#include "model/random.h"

#include <cstdint>
#include <string>
#include <vector>

namespace statewalk::testing {

/// A small random graph with all that real ones have: several goals, costs of 0, loops, parallel
/// edges, nodes without edges and roads that are listed both ways. It answers questions about
/// itself by brute force, and shares no code with the product.
class RandomGraph {
public:
    static constexpr double noWay = 1e9;

    explicit RandomGraph(std::uint64_t seed);

    /// The graph's file. Its heuristics are h1 (anything), h2 (admissible) and h3 (consistent).
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] int size() const { return static_cast<int>(goals_.size()); }
    [[nodiscard]] bool isGoal(int node) const { return goals_[node]; }
    /// The cost of the cheapest edge from one node to another, or `noWay`.
    [[nodiscard]] double edgeCost(int from, int to) const { return edges_[from][to]; }
    [[nodiscard]] double costToGoal(int node) const { return toGoal_[node]; }
    /// The cheapest routes from node 0 that visit no node twice and end at their first goal.
    [[nodiscard]] int cheapestRoutes() const;

private:
    std::string addEdges(Random& random);
    void measure();
    std::string listNodes(Random& random) const;
    int routesAfter(std::vector<int>& route, double spent) const;

    std::vector<bool> goals_;
    std::vector<std::vector<double>> edges_;
    std::vector<double> toGoal_;
    std::string text_;
};

} // namespace statewalk::testing
