#include "puzzles/hanoi/solver/heuristics.h"

#include "text/message.h"

#include <array>
#include <bitset>
#include <numeric>

namespace statewalk::hanoi {
namespace {

/// The least number of moves that each ring must make, by its number.
using Needs = std::array<int, mostRings + 1>;

Needs misplaced(Towers towers, State state, State goal) {
    Needs needs{};
    for (int ring = 1; ring <= towers.rings; ++ring)
        needs[ring] = pegOf(state, ring) != pegOf(goal, ring) ? 1 : 0;
    return needs;
}

/// A ring must move twice if it is at home on a peg that a larger ring must leave or reach,
/// or if a larger ring has the same journey to make: it leaves before that one and lands after.
Needs blocking(Towers towers, State state, State goal) {
    Needs needs = misplaced(towers, state, goal);
    std::bitset<mostPegs * mostPegs> makesWay; // by journey, of the larger rings so far
    for (int ring = towers.rings; ring >= 1; --ring) {
        const int from = pegOf(state, ring);
        const int to = pegOf(goal, ring);
        if (makesWay[moveBetween(from, to)]) needs[ring] = 2;
        if (needs[ring] > 0)
            makesWay.set(moveBetween(from, to))
                .set(moveBetween(from, from))
                .set(moveBetween(to, to));
    }
    return needs;
}

Heuristic summing(Heuristic heuristic, const auto& needsOf) {
    heuristic.estimate = [=](State state) {
        const Needs needs = needsOf(state);
        return std::accumulate(needs.begin(), needs.end(), 0);
    };
    heuristic.explain = [=](State state) {
        std::vector<Heuristic::Term> terms;
        for (int ring = 0; const int moves : needsOf(state)) {
            if (moves == 1) terms.push_back({ring, 1, say("Ring %1 is on the wrong peg", ring)});
            if (moves == 2) terms.push_back({ring, 2, say("Ring %1 must make way first", ring)});
            ++ring;
        }
        return terms;
    };
    return heuristic;
}

} // namespace

std::vector<Heuristic> heuristicsFor(Towers towers, State goal) {
    return {summing({"blocking", say("1 for each ring on the wrong peg, but 2 for a ring that must "
                                     "first make way for a larger one.")},
                    [=](State state) { return blocking(towers, state, goal); }),
            zeroHeuristic(),
            summing({"misplaced", say("How many rings are on the wrong peg.")},
                    [=](State state) { return misplaced(towers, state, goal); })};
}

} // namespace statewalk::hanoi
