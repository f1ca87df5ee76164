#pragma once

#include "search/node_table.h"

#include <map>

namespace statewalk {

/// The nodes that wait to be expanded, lowest rank first, with the table of all nodes seen.
class Frontier {
public:
    [[nodiscard]] const NodeTable& seen() const { return seen_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const;

    /// Gives the node its id.
    void add(Node& node);
    /// Takes a node out without expanding it.
    void withdraw(NodeId id);

    /// The rank of the node that leaves next. Neither this nor take() suits an empty frontier.
    Rank nextRank();
    Node take();

private:
    /// Nodes of equal rank, in the order in which they came. Ranks are few, so this is much
    /// faster than a heap.
    struct Queue {
        std::vector<NodeId> ids;
        std::size_t first = 0;
    };

    void removeNext();

    NodeTable seen_;
    std::map<Rank, Queue> queues_;
    std::size_t size_ = 0;
};

} // namespace statewalk
