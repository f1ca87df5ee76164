#pragma once

#include "puzzles/graph/network.h"

#include <cstdint>
#include <map>

namespace statewalk::graph {

/// Finds the roads that a file lists twice, as "A B 4" and again as "B A 4".
///
/// If the costs agree, the two lines are one two-way road. If they differ, each line gives the cost
/// in its own direction, unless the file says outright that they are two-way. Edges that are marked
/// as one-way stay as they are, because the order of a node's successors depends on them.
class ReturnTrips {
public:
    /// Adds an edge to `edges`, unless it is the way back along one of them. `assumed` means that
    /// the edge is two-way only because the file does not say.
    void add(Edge edge, bool assumed, std::vector<Edge>& edges);
    /// Settles the roads whose costs differ. Returns sentences that say what was done.
    std::vector<std::string> finish(Drawing& drawing);

private:
    /// A two-way edge whose way back has not been listed yet.
    struct Outward {
        int edge = 0;
        bool assumed = false;
    };
    struct Key {
        std::int64_t ends = 0;
        double cost = 0;
        friend auto operator<=>(const Key&, const Key&) = default;
    };

    std::multimap<Key, Outward> waiting_;
    int merged_ = 0;
};

} // namespace statewalk::graph
