#pragma once

#include "search/config.h"
#include "search/trace/trace.h"

namespace statewalk {

/// The right steps of a search, for an answer key or for marking.
struct ModelAnswer {
    Trace trace;
    std::vector<Trace::Visit> steps;
    bool complete = false; ///< the search ends after these steps

    [[nodiscard]] State stateAt(std::size_t step) const {
        return trace.nodes()[steps[step].node].state;
    }
};

/// Runs a search until it ends, has more than `steps` steps, or has spent the budget. With
/// `onlyExpansions`, a node that is neither expanded nor the goal is no step. Throws InputError if
/// the search does not suit the puzzle, or has no steps because the goal is out of reach.
ModelAnswer modelAnswer(const PuzzlePtr& puzzle, const SearchConfig& search, std::size_t steps,
                        bool onlyExpansions, Budget budget);

} // namespace statewalk
