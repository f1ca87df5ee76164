#include "search/core/name_order.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/sort_key.h"

namespace statewalk {

NameOrder::NameOrder(const SearchProblem& problem)
    : notation_(dynamic_cast<const Notation*>(&problem)) {
    if (!notation_) throw InputError(say("This problem's moves have no names to put in order."));
}

const std::string& NameOrder::keyOf(Move move) const {
    const auto [entry, isNew] = keys_.try_emplace(move);
    if (isNew) entry->second = sortKeyOf(notation_->writeMove(move));
    return entry->second;
}

const std::string& NameOrder::keyOfState(State state) const {
    const auto [entry, isNew] = stateKeys_.try_emplace(state);
    if (isNew) entry->second = sortKeyOf(notation_->writeState(state));
    return entry->second;
}

} // namespace statewalk
