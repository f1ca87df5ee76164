#pragma once

#include "model/state.h"

#include <vector>

namespace statewalk::hanoi {

constexpr int mostRings = 20;
constexpr int fewestPegs = 3;
constexpr int mostPegs = 8;

/// Rings are numbered from 1, the smallest. Pegs are numbered from 0 here, from 1 for people.
struct Towers {
    int rings = 3;
    int pegs = 3;

    friend bool operator==(const Towers&, const Towers&) = default;
};

struct Position {
    Towers towers;
    State state;

    friend bool operator==(const Position&, const Position&) = default;
};

// A state holds three bits a ring: its peg. The order on a peg follows from the sizes.

inline int pegOf(State state, int ring) {
    return state.field<3>(ring - 1);
}

inline State withRingOn(State state, int ring, int peg) {
    return state.withField<3>(ring - 1, peg);
}

constexpr Move moveBetween(int from, int to) {
    return from * mostPegs + to;
}
constexpr int fromPeg(Move move) {
    return move / mostPegs;
}
constexpr int toPeg(Move move) {
    return move % mostPegs;
}

State fullTower(Towers towers, int peg);

/// Top ring first.
std::vector<int> ringsOn(Towers towers, State state, int peg);

/// 0 for an empty peg.
int topRing(Towers towers, State state, int peg);

/// Larger rings are in place, and a shortest solution leaves them there. 0 at the goal.
int largestToMove(Towers towers, State start, State goal);

/// Moves on to the next state in the original's order: counting over the rings' pegs, with
/// ring 1 changing slowest. The first is State{}. Returns false after the last.
bool advance(Towers towers, State& state);

} // namespace statewalk::hanoi
