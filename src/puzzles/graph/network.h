#pragma once

#include "model/picture.h"
#include "model/state.h"

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace statewalk::graph {

constexpr int mostEdges = 200'000;
constexpr int mostNodes = 2 * mostEdges;

/// A node of the graph, such as a town on a map. It is not a node of a search tree.
struct Node {
    std::string name;
    std::optional<double> estimate;
    std::optional<Point> place;
    bool pinned = false; ///< the editor has set its place, which must not be scaled
    /// Its estimates under other names than the default one, such as "h2".
    std::map<std::string, double> otherEstimates;
};

/// A connection between two nodes, which are given by their numbers. They may be one node, and
/// several edges may join the same two.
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
    std::vector<std::string> notes; ///< sentences on what the reader skipped or assumed
    std::vector<int> moreGoals;     ///< any of these will do as well as `goal`
    /// The file's name for Node::estimate, such as "h1". Empty if it has no name of its own.
    std::string estimatesName;
};

/// The goal of a drawing that names none: the only node with an estimate of 0, or else the last
/// one.
int usualGoal(const Drawing& drawing);

/// Where a route begins, and where it may end.
struct Ends {
    int start = 0;
    std::vector<int> goals;
};

/// The state for a node. A state is a node's number, and so is the move that goes to that node.
inline State stateOf(int node) {
    return {static_cast<std::uint64_t>(node)};
}

inline int nodeOf(State state) {
    return static_cast<int>(state.low);
}

/// A graph that is ready to search and to draw. Every node has its steps and a place.
class Network {
public:
    /// `ends` only guides the layout of a graph that gives no places.
    Network(std::vector<Node> nodes, std::vector<Edge> edges, std::string estimatesName = {},
            const Ends& ends = {});

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
    [[nodiscard]] const std::string& name(int node) const { return nodes_[node].name; }
    [[nodiscard]] Point place(int node) const { return nodes_[node].place.value_or(Point{}); }
    [[nodiscard]] bool allCostOne() const { return allCostOne_; }

    [[nodiscard]] const std::string& estimatesName() const { return estimatesName_; }
    /// The places as they were given, before they were scaled for drawing. Empty unless every node
    /// was given one.
    [[nodiscard]] const std::vector<Point>& positions() const { return positions_; }

    /// The steps that leave a node, in the order of the edges. A move is named by its node, so
    /// parallel edges make one step, at the cost of the cheapest.
    [[nodiscard]] std::span<const Step> stepsFrom(int node) const { return out_.of(node); }
    [[nodiscard]] std::span<const Step> stepsInto(int node) const { return in_.of(node); }

    /// The step from one node to another. Empty if no edge leads that way.
    [[nodiscard]] std::optional<Step> stepBetween(int from, int to) const;

    /// Where the point (0,0) lies on the editor's sheet. Places here are never negative, but places
    /// on the sheet can be.
    [[nodiscard]] Point cornerOnSheet() const { return cornerOnSheet_; }

    /// The cost of the cheapest path from each node to any of `goals`. It is infinite if there is
    /// no path.
    [[nodiscard]] std::vector<double> costsTo(const std::vector<int>& goals) const;

private:
    /// The steps of all nodes in one array, since a large graph has too many for an array each.
    class StepTable {
    public:
        StepTable(int nodes, const std::vector<Edge>& edges, bool backward);

        [[nodiscard]] std::span<const Step> of(int node) const {
            return {steps_.begin() + firsts_[node], steps_.begin() + firsts_[node + 1]};
        }

    private:
        void mergeParallels();

        std::vector<int> firsts_;
        std::vector<Step> steps_;
    };

    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::string estimatesName_;
    std::vector<Point> positions_;
    StepTable out_;
    StepTable in_;
    bool allCostOne_;
    Point cornerOnSheet_;
};

using NetworkPtr = std::shared_ptr<const Network>;

} // namespace statewalk::graph
