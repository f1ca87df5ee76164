#pragma once

#include "model/growth.h"
#include "model/picture.h"
#include "model/state.h"

#include <functional>
#include <optional>

namespace statewalk {

/// All the states of a puzzle, for the views and commands that list, count or draw them.
class StateSpace {
public:
    virtual ~StateSpace() = default;

    /// How many states there are. It is infinite if there are too many to count.
    [[nodiscard]] virtual double stateCount() const = 0;
    /// Visits the states, always in the same order, until `visit` returns false.
    virtual void forEachState(const std::function<bool(State)>& visit) const = 0;
    /// Where to draw a state, in units of about one move. Empty if the layout is left to the view.
    [[nodiscard]] virtual std::optional<Point> placeOf(State /*state*/) const { return {}; }
    /// A table of how the number of states grows with the puzzle's size. It may have no rows.
    [[nodiscard]] virtual Growth growth() const { return {}; }
};

} // namespace statewalk
