#include "session/quick_search.h"

#include "text/input_error.h"

#include "search/core/written_by_user.h"
#include <algorithm>

namespace statewalk {

std::optional<Trace> searchWithinAFrame(const PuzzlePtr& map, const SearchConfig& config) {
    // Before any search, the whole map is surveyed to see whether the goal can be reached.
    constexpr double mostStates = 20'000;
    if (map->stateCount() > mostStates) return {};
    // Only a heuristic that has been tried on every state can answer without Prolog.
    if (isPoorOn(*map, config.heuristic) &&
        std::ranges::count(namesWrittenByUser(*map), config.heuristic) > 0)
        return {};
    try {
        // The nodes are enough for any 61x61 maze. The seconds guard against a slow heuristic.
        Trace trace(map, {.algorithm = config.algorithm,
                          .heuristic = isPoorOn(*map, config.heuristic) ? "" : config.heuristic,
                          .budget = {.nodes = 32'000, .seconds = 0.1},
                          .rules = config.rules});
        if (trace.outcome().status == Status::Limit) return {};
        return trace;
    } catch (const InputError&) {
        return {}; // the method does not suit this map, so SearchRun will choose another
    }
}

bool isPoorOn(const Puzzle& map, const std::string& heuristic) {
    return heuristic == "zero" || std::ranges::none_of(map.heuristics(), [&](const Heuristic& one) {
               return one.name == heuristic && one.admissible;
           });
}

} // namespace statewalk
