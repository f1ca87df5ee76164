#pragma once

#include "model/stage.h"
#include "puzzles/graph/network.h"

#include <map>

namespace statewalk::graph {

/// A moment's route or search, sorted by node for drawing. The moment must outlive it.
struct Marks {
    Marks(const Moment& moment, const Network& network);

    std::map<std::pair<int, int>, Role> arcs; ///< the steps of the route or the solution
    std::vector<Role> roles;                  ///< by node; empty unless a search is shown
    std::vector<float> distances;             ///< likewise
    std::map<int, const Finding*> findings;
};

} // namespace statewalk::graph
