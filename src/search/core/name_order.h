#pragma once

#include "model/notation.h"
#include "model/search_problem.h"

#include <unordered_map>

namespace statewalk {

/// Puts a problem's moves in alphabetical order. On a graph, a move's name is that of the node that
/// it leads to. It caches what it works out, so threads must not share one.
class NameOrder {
public:
    /// Throws InputError if the problem's moves have no names.
    explicit NameOrder(const SearchProblem& problem);

    [[nodiscard]] const Notation& notation() const { return *notation_; }
    [[nodiscard]] bool isBefore(Move one, Move other) const {
        return one != other && keyOf(one) < keyOf(other);
    }

private:
    [[nodiscard]] const std::string& keyOf(Move move) const;

    const Notation* notation_;
    mutable std::unordered_map<Move, std::string> keys_;
};

} // namespace statewalk
