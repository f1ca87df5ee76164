#pragma once

#include "model/notation.h"
#include "model/search_problem.h"

#include <unordered_map>

namespace statewalk {

/// Puts a problem's moves, or its states, in alphabetical order. On a graph, a move's name is that
/// of the node that it leads to. It caches what it works out, so threads must not share one.
class NameOrder {
public:
    /// Throws InputError if the problem's moves have no names.
    explicit NameOrder(const SearchProblem& problem);

    [[nodiscard]] const Notation& notation() const { return *notation_; }
    [[nodiscard]] bool isBefore(Move one, Move other) const {
        return one != other && keyOf(one) < keyOf(other);
    }
    /// A text that sorts as the state's name does.
    [[nodiscard]] const std::string& keyOfState(State state) const;
    /// About the memory that the keys of the states take.
    [[nodiscard]] std::size_t bytes() const { return stateKeys_.size() * bytesForAKey; }

private:
    static constexpr std::size_t bytesForAKey = 160;

    [[nodiscard]] const std::string& keyOf(Move move) const;

    const Notation* notation_;
    mutable std::unordered_map<Move, std::string> keys_;
    mutable std::unordered_map<State, std::string> stateKeys_;
};

} // namespace statewalk
