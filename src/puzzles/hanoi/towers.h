#pragma once

#include "model/state.h"

#include <vector>

namespace statewalk::hanoi {

constexpr int mostRings = 20;
constexpr int fewestPegs = 3;
constexpr int mostPegs = 8;

/// The numbers of rings and pegs. Rings are numbered from 1, the smallest. Pegs are numbered from 0
/// in the code, and from 1 for people.
struct Towers {
    int rings = 3;
    int pegs = 3;

    friend bool operator==(const Towers&, const Towers&) = default;
};

/// A state, together with the numbers of rings and pegs that it is for.
struct Position {
    Towers towers;
    State state;

    friend bool operator==(const Position&, const Position&) = default;
};

// A state stores each ring's peg in three bits. The order on a peg follows from the rings' sizes.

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

/// The rings on a peg, top ring first.
std::vector<int> ringsOn(Towers towers, State state, int peg);

/// The top ring of a peg, or 0 if the peg is empty.
int topRing(Towers towers, State state, int peg);

/// The largest ring that is not on its goal peg, or 0 if there is none. A shortest solution never
/// moves a larger ring.
int largestToMove(Towers towers, State start, State goal);

/// Changes `state` to the next state, in the original Prolog program's order. That order counts
/// through the rings' pegs, with ring 1 changing slowest. The first state is State{}. Returns false
/// after the last.
bool advance(Towers towers, State& state);

} // namespace statewalk::hanoi
