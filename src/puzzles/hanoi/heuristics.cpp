#include "puzzles/hanoi/heuristics.h"

#include "model/message.h"

#include <bitset>

namespace statewalk::hanoi {
namespace {

int misplaced(Towers towers, State state, State goal) {
    int count = 0;
    for (int ring = 1; ring <= towers.rings; ++ring)
        if (pegOf(state, ring) != pegOf(goal, ring)) ++count;
    return count;
}

/// A ring must move twice if it is at home on a peg that a larger ring must leave or reach,
/// or if a larger ring has the same journey to make: it leaves before that one and lands after.
int blocking(Towers towers, State state, State goal) {
    int moves = 0;
    std::bitset<mostPegs * mostPegs> makesWay; // by journey, of the larger rings so far
    for (int ring = towers.rings; ring >= 1; --ring) {
        const int from = pegOf(state, ring);
        const int to = pegOf(goal, ring);
        const int needed = makesWay[moveBetween(from, to)] ? 2 : from != to ? 1 : 0;
        if (needed == 0) continue;
        moves += needed;
        makesWay.set(moveBetween(from, to)).set(moveBetween(from, from)).set(moveBetween(to, to));
    }
    return moves;
}

} // namespace

std::vector<Heuristic> heuristicsFor(Towers towers, State goal) {
    return {
        {.name = "blocking",
         .description = say("1 for each ring on the wrong peg, but 2 for a ring that must first "
                            "make way for a larger one."),
         .estimate = [=](State state) { return blocking(towers, state, goal); }},
        zeroHeuristic(),
        {.name = "misplaced",
         .description = say("How many rings are on the wrong peg."),
         .estimate = [=](State state) { return misplaced(towers, state, goal); }},
    };
}

} // namespace statewalk::hanoi
