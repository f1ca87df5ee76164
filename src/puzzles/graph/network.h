#pragma once

#include "model/picture.h"
#include "model/state.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace statewalk::graph {

constexpr int mostEdges = 200'000;
constexpr int mostNodes = 2 * mostEdges;

struct Node {
    std::string name;
    std::optional<double> estimate;
    std::optional<Point> place;
};

struct Edge {
    int from = 0;
    int to = 0;
    double cost = 1;
    bool oneWay = false;
};

/// A graph as a file or the editor gives it. Nodes are numbered in the order they are named.
struct Drawing {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::optional<int> start;
    std::optional<int> goal;
    std::vector<std::string> notes; ///< what the reader passed over or assumed, in sentences
};

/// A state is a node's number, and so is the move that goes there.
inline State stateOf(int node) {
    return {static_cast<std::uint64_t>(node)};
}

inline int nodeOf(State state) {
    return static_cast<int>(state.low);
}

/// A graph made ready for searching and showing: every node has its steps, and a place.
class Network {
public:
    Network(std::vector<Node> nodes, std::vector<Edge> edges);

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
    [[nodiscard]] const std::string& name(int node) const { return nodes_[node].name; }
    [[nodiscard]] Point place(int node) const { return nodes_[node].place.value_or(Point{}); }
    [[nodiscard]] bool allCostOne() const { return allCostOne_; }

    /// In the order of the edges.
    [[nodiscard]] std::span<const Step> stepsFrom(int node) const { return out_.of(node); }
    [[nodiscard]] std::span<const Step> stepsInto(int node) const { return in_.of(node); }

    /// The cheapest way from every node to this one; infinite where there is none.
    [[nodiscard]] std::vector<double> costsTo(int goal) const;

private:
    /// The steps of all nodes in one array, since a large graph has too many for an array each.
    class StepTable {
    public:
        StepTable(int nodes, const std::vector<Edge>& edges, bool backward);

        [[nodiscard]] std::span<const Step> of(int node) const {
            return {steps_.begin() + firsts_[node], steps_.begin() + firsts_[node + 1]};
        }

    private:
        std::vector<int> firsts_;
        std::vector<Step> steps_;
    };

    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    StepTable out_;
    StepTable in_;
    bool allCostOne_;
};

using NetworkPtr = std::shared_ptr<const Network>;

} // namespace statewalk::graph
