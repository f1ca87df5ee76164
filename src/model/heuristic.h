#pragma once

#include "model/state.h"

#include <functional>
#include <string>

namespace statewalk {

/// An estimate of the cost from a state to the goal.
struct Heuristic {
    std::string name;        ///< as --heuristic takes it
    std::string description; ///< one sentence for a pupil
    bool admissible = true;  ///< known never to overestimate
    std::function<double(State)> estimate;
};

Heuristic zeroHeuristic();

} // namespace statewalk
