#pragma once

#include "model/search_problem.h"

namespace statewalk {

/// Whether a user wrote the heuristic in Prolog. Only those have their estimates prepared in bulk.
inline bool isWrittenByUser(const Heuristic& heuristic) {
    return static_cast<bool>(heuristic.prepare);
}

/// The names of the heuristics that a user wrote for this problem.
inline std::vector<std::string> namesWrittenByUser(const SearchProblem& problem) {
    std::vector<std::string> names;
    for (const Heuristic& heuristic : problem.heuristics())
        if (isWrittenByUser(heuristic)) names.push_back(heuristic.name);
    return names;
}

} // namespace statewalk
