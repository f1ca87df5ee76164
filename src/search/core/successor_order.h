#pragma once

#include "model/puzzle.h"
#include "search/core/name_order.h"

namespace statewalk {

/// The orders in which a search can take a state's successors.
enum class OrderKind {
    Usual, ///< the puzzle's own
    Reversed,
    Listed, ///< some moves that the user names come first
    Alphabetical,
    UpDownLeftRight ///< for moves that are directions; any others keep the puzzle's own order
};

/// The kind of successor order that SearchRules::order asks for.
OrderKind kindOfOrder(const std::string& order);

/// Rearranges successors as SearchRules::order asks.
class SuccessorOrder {
public:
    /// Throws InputError for an order that cannot be read.
    SuccessorOrder(const SearchProblem& problem, const std::string& order);

    void apply(std::vector<Step>& steps) const {
        if (kind_ != OrderKind::Usual) rearrange(steps);
    }
    [[nodiscard]] std::string describe(const Puzzle& puzzle) const;

private:
    void rearrange(std::vector<Step>& steps) const;
    [[nodiscard]] std::size_t placeOf(const Step& step) const;

    OrderKind kind_;
    std::optional<NameOrder> names_;
    std::vector<Move> first_; ///< moves that are not listed follow, in their usual order
    std::unordered_map<Move, std::size_t> places_; ///< in that list
};

} // namespace statewalk
