#include "puzzles/hanoi/towers.h"

namespace statewalk::hanoi {

State fullTower(Towers towers, int peg) {
    State state;
    for (int ring = 1; ring <= towers.rings; ++ring)
        state = withRingOn(state, ring, peg);
    return state;
}

std::vector<int> ringsOn(Towers towers, State state, int peg) {
    std::vector<int> rings;
    for (int ring = 1; ring <= towers.rings; ++ring)
        if (pegOf(state, ring) == peg) rings.push_back(ring);
    return rings;
}

int topRing(Towers towers, State state, int peg) {
    for (int ring = 1; ring <= towers.rings; ++ring)
        if (pegOf(state, ring) == peg) return ring;
    return 0;
}

int largestToMove(Towers towers, State start, State goal) {
    int ring = towers.rings;
    while (ring > 0 && pegOf(start, ring) == pegOf(goal, ring))
        --ring;
    return ring;
}

bool advance(Towers towers, State& state) {
    for (int ring = towers.rings; ring >= 1; --ring) {
        const int peg = (pegOf(state, ring) + 1) % towers.pegs;
        state = withRingOn(state, ring, peg);
        if (peg != 0) return true;
    }
    return false;
}

} // namespace statewalk::hanoi
