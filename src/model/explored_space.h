#pragma once

#include "model/search_problem.h"

#include <memory>
#include <mutex>
#include <set>
#include <unordered_map>

namespace statewalk {

/// Every state that a problem's start leads to, found by breadth-first search. It is what a small
/// puzzle's defaults are worked out from.
struct ExploredSpace {
    static constexpr std::size_t mostStates = 100'000;

    /// Explores a problem's space when that is first asked for. A copy begins empty, because a copy
    /// of a puzzle may then be given another start.
    class Cache {
    public:
        Cache() = default;
        Cache(const Cache& /*other*/) {}
        Cache& operator=(const Cache& other);

        const ExploredSpace& of(const SearchProblem& problem) const;

    private:
        mutable std::mutex mutex_;
        mutable std::unique_ptr<const ExploredSpace> space_;
    };

    explicit ExploredSpace(const SearchProblem& problem);

    std::vector<State> states; ///< those nearest to the start come first
    std::unordered_map<State, std::vector<Step>> predecessors;
    std::set<Move> moves;    ///< every move that is legal in some state
    bool movesAscend = true; ///< every state's successors come in the order of their moves' numbers
    bool complete = true;    ///< false if there are more than mostStates
};

} // namespace statewalk
