#pragma once

#include "search/trace/trace.h"

#include <span>

namespace statewalk {

/// A search at the moment when it chooses its next node.
struct Decision {
    /// A node on the frontier.
    struct Candidate {
        State state;
        double g = 0;
        double h = 0;
        int depth = 0;
    };

    std::vector<Candidate> frontier; ///< the node that really goes next is first
    std::span<const State> taken;    ///< the steps so far
    std::size_t roundBegan = 0;      ///< the index in `taken` at which this round began
    std::vector<State> givenUp;      ///< states that this round generated, and then let go
};

/// Why the search of that trace does not take `written` at this moment, in a teacher's words.
std::string whyNotNext(State written, const Decision& decision, const Trace& trace);

} // namespace statewalk
