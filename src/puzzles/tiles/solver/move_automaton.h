#pragma once

#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// A finite-state machine that keeps a depth-first search from reaching a board by two ways, after
/// Taylor and Korf, "Pruning Duplicate Nodes in Depth-First Search" (1993).
///
/// Two sequences of moves can have the same effect. The machine forbids the longer one, and of two
/// that are equally long, the one that comes later in dictionary order. So the first shortest
/// solution in that order is never forbidden.
class MoveAutomaton {
public:
    /// A state of the machine. It stands for the blank's cell, and the last few moves.
    using Id = std::uint32_t;
    static constexpr Id forbidden = ~Id{0};

    /// Compares all sequences of up to `depth` moves. Two moves more take four times as long.
    MoveAutomaton(Grid grid, int depth);

    /// The state before any move.
    [[nodiscard]] static Id start(int gap) { return gap; }
    /// The state after each of the four moves.
    [[nodiscard]] const std::array<Id, 4>& next(Id state) const { return next_[state]; }

private:
    std::vector<std::array<Id, 4>> next_;
};

/// Returns a machine that is built on first use, and then kept. Any thread may call this.
const MoveAutomaton& moveAutomaton(Grid grid, int depth);

} // namespace statewalk::tiles
