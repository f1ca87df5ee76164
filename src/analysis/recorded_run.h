#pragma once

#include "analysis/comparison.h"
#include "search/trace/trace.h"

namespace statewalk {

/// A compared run, with enough of its history to show it again state by state.
struct RecordedRun {
    ComparedRun run;
    std::vector<State> explored;        ///< in order; recorded unless the puzzle is a map
    std::shared_ptr<const Trace> trace; ///< recorded only if the puzzle is a map

    /// How many states the search explored in all. A search that ran out of time has counted one
    /// more than is in `explored`.
    [[nodiscard]] int work() const {
        return static_cast<int>(trace ? run.outcome.counters.expanded : explored.size());
    }
    /// The trace's cursor once the search has explored this many states.
    [[nodiscard]] int cursorAfter(int states) const;
};

RecordedRun recordRun(const PuzzlePtr& puzzle, const SearchConfig& config, const Budget& budget);

} // namespace statewalk
