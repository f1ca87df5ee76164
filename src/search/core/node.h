#pragma once

#include "model/state.h"

namespace statewalk {

/// A search's own name for a node. It may be used again after a restart.
using NodeId = std::uint32_t;
constexpr NodeId noNode = ~NodeId{0};

/// A node's place in the queue: the lowest leaves first.
struct Rank {
    double first = 0;
    double second = 0;

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

/// A state, with the way the search came to it.
struct Node {
    State state;
    NodeId id = noNode;
    NodeId parent = noNode;
    Move move = 0;
    bool backward = false; ///< it belongs to a search from the goal
    double g = 0;          ///< the cost so far
    double h = 0;          ///< the estimate of the rest
    Rank rank;
};

} // namespace statewalk
