#pragma once

#include "puzzles/hanoi/towers.h"

#include <vector>

namespace statewalk::hanoi {

/// One call of the recursion on three pegs: move the tower of the smallest `rings` rings.
struct Call {
    enum Part { ClearTheWay, MoveLargest, StackOnTop, Done };

    int rings = 0;
    int from = 0;
    int to = 0;
    Part part = ClearTheWay; ///< the part that is under way

    [[nodiscard]] int spare() const { return 3 - from - to; }
};

/// The calls that are under way in a state, from `whole` down to the one that makes the next move.
/// At the end of the recursion, that is just `whole`, and it is done. The list is empty if the
/// recursion never passes through the state.
std::vector<Call> callsUnderWay(Call whole, State state);

} // namespace statewalk::hanoi
