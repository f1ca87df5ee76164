#include "search/core/successor_order.h"

#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace statewalk {
namespace {

constexpr std::array<std::string_view, 4> directions{"up", "down", "left", "right"};

} // namespace

OrderKind kindOfOrder(const std::string& order) {
    const std::string name = lowerCase(trimmed(order));
    if (name.empty() || name == "usual") return OrderKind::Usual;
    if (name == "alphabetical") return OrderKind::Alphabetical;
    if (name == "up-down-left-right") return OrderKind::UpDownLeftRight;
    return name == "reversed" || name == "reverse" ? OrderKind::Reversed : OrderKind::Listed;
}

SuccessorOrder::SuccessorOrder(const SearchProblem& problem, const std::string& order)
    : kind_(kindOfOrder(order)) {
    if (kind_ == OrderKind::Usual || kind_ == OrderKind::Reversed) return;
    const Notation& notation = names_.emplace(problem).notation();
    if (kind_ != OrderKind::Listed) return;
    first_ = blaming(
        say("The order of successors must be usual, reversed, alphabetical, or a list of moves."),
        [&] { return notation.readMoves(order); });
    for (std::size_t place = 0; const Move move : first_)
        places_.try_emplace(move, place++);
    if (first_.empty()) kind_ = OrderKind::Usual;
}

std::size_t SuccessorOrder::placeOf(const Step& step) const {
    if (kind_ == OrderKind::Listed || !names_) {
        const auto listed = places_.find(step.move);
        return listed == places_.end() ? first_.size() : listed->second;
    }
    const std::string name = names_->notation().writeMove(step.move);
    const std::size_t place = std::ranges::find(directions, name) - directions.begin();
    // A graph's node may be called "left", but the move to it is no direction.
    return place < directions.size() && name == names_->notation().writeState(step.state)
               ? directions.size()
               : place;
}

void SuccessorOrder::rearrange(std::vector<Step>& steps) const {
    if (kind_ == OrderKind::Reversed)
        std::ranges::reverse(steps);
    else if (kind_ == OrderKind::Alphabetical && names_)
        std::ranges::stable_sort(steps, std::bind_front(&NameOrder::isBefore, &*names_),
                                 &Step::move);
    else
        std::ranges::stable_sort(steps, {}, std::bind_front(&SuccessorOrder::placeOf, this));
}

std::string SuccessorOrder::describe(const Puzzle& puzzle) const {
    const auto isDirection = [this](const Step& step) { return placeOf(step) < directions.size(); };
    if (kind_ == OrderKind::Reversed)
        return say("Successors come in the reverse of this order: %1.", puzzle.successorOrder());
    if (kind_ == OrderKind::Alphabetical)
        return puzzle.statesHaveNames()
                   ? say("Successors come in alphabetical order.")
                   : say("Successors come in the alphabetical order of their moves.");
    if (kind_ == OrderKind::Listed)
        return say("Successors come in this order: %1, and then any others.",
                   join(first_, ", ", [&](Move move) { return puzzle.writeMove(move); }));
    if (kind_ == OrderKind::UpDownLeftRight &&
        std::ranges::any_of(puzzle.stepsFrom(puzzle.start()), isDirection))
        return say("Successors come in this order: %1, and then any others.",
                   join(directions, ", "));
    return say("Successors come in this order: %1.", puzzle.successorOrder());
}

} // namespace statewalk
