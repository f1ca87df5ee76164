#pragma once

#include "puzzles/graph/formats/builder.h"

#include <set>

namespace statewalk::graph {

/// Named values, such as "weight" and "2". The names are in lower case.
using Attributes = std::map<std::string, std::string, std::less<>>;

/// Removes the first of these attributes that has a value, and returns that value.
std::string takeAttribute(Attributes& attributes, std::initializer_list<std::string_view> names);
/// Removes the attribute that holds an edge's cost, and returns its value. Empty if there is none.
std::string takeCostAttribute(Attributes& attributes);

/// Every node or edge gets a copy of the defaults, so this refuses a great many or very long ones.
void expectFewDefaults(const Attributes& defaults, int line);

/// A graph as DOT, XML and JSON give it: nodes have an id, and all else is an attribute. It is
/// collected first, since a node's name may be given after its edges. Throws InputError.
class AttributedGraph {
public:
    /// Adds a node if its id is new, and returns its number.
    int node(int line, const std::string& id);
    /// Like node(), and reads the node's label, estimates, position and role.
    void describeNode(int line, const std::string& id, Attributes attributes);
    /// An empty `cost` means 1, as long as no edge has a cost.
    void addEdge(int line, int from, int to, std::string cost, Builder::Way way);
    /// Records attributes that were not read, for the summary.
    void passOver(const Attributes& attributes);
    /// Refuses an edge whose node has not been described, where a format lists all its nodes.
    void expectNodesDescribed() const;

    [[nodiscard]] const std::string& idOf(int node) const { return nodes_[node].id; }
    void addTo(Builder& builder) const;

private:
    struct NodeEntry {
        int line = 0;
        std::string id;
        std::string label;
        bool described = false;
    };
    struct EdgeEntry {
        int line = 0;
        int from = 0;
        int to = 0;
        Builder::Way way = Builder::Way::Usual;
        std::string cost;
    };

    [[nodiscard]] std::vector<std::string_view> names(Builder& builder) const;

    std::vector<NodeEntry> nodes_;
    std::unordered_map<std::string, int> numbers_;
    std::vector<EdgeEntry> edges_;
    std::vector<std::pair<int, Builder::Remark>> remarks_; ///< with the numbers of their nodes
    std::set<std::string> unused_;
};

} // namespace statewalk::graph
