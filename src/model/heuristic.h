#pragma once

#include "model/state.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace statewalk {

/// An estimate of the cost from a state to the goal.
struct Heuristic {
    /// One part of an estimate.
    struct Term {
        int sprite = 0; ///< the id of the piece that this term is about
        double value = 0;
        std::string reason;
        std::vector<int> group; ///< all the pieces, if the term is about several
    };

    std::string name;        ///< as --heuristic takes it
    std::string description; ///< one sentence for a pupil
    bool admissible = true;  ///< known never to overestimate
    std::function<double(State)> estimate;
    /// Splits a state's estimate into terms that add up to it. The default gives no terms.
    std::function<std::vector<Term>(State)> explain = [](State) { return std::vector<Term>(); };
    /// Known never to fall by more than a move costs. A* needs this if it never reopens a state.
    bool consistent = false;
    std::vector<std::string> otherNames; ///< that --heuristic takes too, in lower case
    bool onlyIfAsked = false;            ///< a comparison leaves it out, unless it is named
    /// Set if estimates are quicker in bulk. It works out those of all the states in advance.
    std::function<void(std::span<const State>)> prepare;
};

Heuristic zeroHeuristic();

} // namespace statewalk
