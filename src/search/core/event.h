#pragma once

#include "search/core/node.h"

namespace statewalk {

/// What can happen to a node. Each line of an algorithm's pseudo-code names its events.
enum class Event : std::uint8_t {
    Restart, ///< a new round begins; the node's `rank.first` is its bound
    Start,   ///< the root joins the frontier
    Take,    ///< it leaves the frontier
    Test,    ///< it is not the goal
    Found,   ///< it is the goal, or where the two halves of the best way meet
    Expand,
    Add,      ///< a successor joins the frontier
    Skip,     ///< a successor is a duplicate
    CutOff,   ///< a successor lies beyond the round's bound
    Withdraw, ///< it leaves the frontier, because a better entry for its state is coming
    Drop,     ///< it is given up without being expanded
    Meet,     ///< the other half of the search has reached its state too
    Discard,  ///< its turn has come, but it is dropped because its state has been expanded
};

/// A listener that is told of every event of a search. Only a new node is given in full. In later
/// events, only the node's id, state and g are valid.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void notice(Event event, const Node& node) = 0;
};

} // namespace statewalk
