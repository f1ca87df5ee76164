#pragma once

#include "model/state.h"

#include <functional>
#include <string>
#include <vector>

namespace statewalk {

/// An estimate of the cost from a state to the goal.
struct Heuristic {
    /// One part of an estimate.
    struct Term {
        int sprite = 0; ///< the piece that it is owed to
        double value = 0;
        std::string reason;
        std::vector<int> group; ///< all the pieces, where several owe it together
    };

    std::string name;        ///< as --heuristic takes it
    std::string description; ///< one sentence for a pupil
    bool admissible = true;  ///< known never to overestimate
    std::function<double(State)> estimate;
    /// The terms add up to the estimate.
    std::function<std::vector<Term>(State)> explain = [](State) { return std::vector<Term>(); };
};

Heuristic zeroHeuristic();

} // namespace statewalk
