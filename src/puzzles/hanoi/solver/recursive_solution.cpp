#include "puzzles/hanoi/solver/recursive_solution.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace statewalk::hanoi {
namespace {

constexpr double statesSearchedAtOnce = 400'000;
constexpr int never = std::numeric_limits<int>::max() / 4;

/// The best of several ways: what it costs, and the peg or count that it chose.
struct Choice {
    int moves = never;
    int chosen = 0;

    void consider(int otherMoves, int other) {
        if (otherMoves < moves) *this = {otherMoves, other};
    }
};

/// Frame–Stewart: park the top rings with all the pegs, move the rest with one peg fewer,
/// and put the top rings back on them. It chooses how many to park.
const Choice& towerPlan(int rings, int pegs) {
    static const auto plans = [] {
        std::array<std::array<Choice, mostPegs + 1>, mostRings + 1> best;
        best[0].fill({0, 0});
        best[1].fill({1, 0});
        for (int n = 2; n <= mostRings; ++n)
            for (int k = fewestPegs; k <= mostPegs; ++k)
                for (int parked = 1; parked < n; ++parked)
                    best[n][k].consider(2 * best[parked][k].moves + best[n - parked][k - 1].moves,
                                        parked);
        return best;
    }();
    return plans[rings][pegs];
}

/// Writes down moves, and knows how to move whole towers.
class Mover {
public:
    Mover(Towers towers, State start) : towers_(towers), path_{start} {}

    Path& path() { return path_; }

    void moveRing(int from, int to) {
        const State state = path_.end();
        path_.steps.push_back(
            {moveBetween(from, to), withRingOn(state, topRing(towers_, state, from), to)});
    }

    /// `blocked` has a bit for each peg on which smaller rings are parked.
    void moveTower(int rings, int from, int to, unsigned blocked = 0) {
        if (rings == 1) moveRing(from, to);
        if (rings <= 1) return;
        const int parked = towerPlan(rings, towers_.pegs - std::popcount(blocked)).chosen;
        const int spare = std::countr_one(blocked | 1U << from | 1U << to);
        moveTower(parked, from, spare, blocked);
        moveTower(rings - parked, from, to, blocked | 1U << spare);
        moveTower(parked, spare, to, blocked);
    }

    /// Takes back the moves of a path that ends where this one does.
    void retrace(const Path& path) {
        for (int i = path.length() - 1; i >= 0; --i)
            moveRing(toPeg(path.steps[i].move), fromPeg(path.steps[i].move));
    }

private:
    Towers towers_;
    Path path_;
};

/// Gathers the smallest rings of one state into a tower: if the largest of them is not there
/// yet, gather the others on a spare peg, move it, and put them on top.
class Gatherer {
public:
    Gatherer(Towers towers, State state) : towers_(towers), state_(state) {
        plans_[0].fill({0, 0});
        for (int rings = 1; rings <= towers.rings; ++rings)
            for (int peg = 0; peg < towers.pegs; ++peg)
                plans_[rings][peg] = plan(rings, peg);
    }

    int moves(int rings, int peg) const { return plans_[rings][peg].moves; }

    Mover gather(int rings, int peg) const {
        if (rings == 0) return {towers_, state_};
        const int spare = plans_[rings][peg].chosen;
        Mover mover = gather(rings - 1, spare);
        if (spare != peg) {
            mover.moveRing(pegOf(state_, rings), peg);
            mover.moveTower(rings - 1, spare, peg);
        }
        return mover;
    }

private:
    Choice plan(int rings, int peg) const {
        const int from = pegOf(state_, rings);
        if (from == peg) return {moves(rings - 1, peg), peg};
        Choice best;
        for (int spare = 0; spare < towers_.pegs; ++spare)
            if (spare != from && spare != peg)
                best.consider(
                    moves(rings - 1, spare) + 1 + towerPlan(rings - 1, towers_.pegs).moves, spare);
        return best;
    }

    Towers towers_;
    State state_;
    std::array<std::array<Choice, mostPegs>, mostRings + 1> plans_;
};

/// The largest ring that has to move goes either straight, while the smaller rings wait on a
/// spare peg, or by way of the spare peg, while they change sides.
struct Crossing {
    Crossing(Towers towers, State start, State goal, int largest)
        : from(pegOf(start, largest)), to(pegOf(goal, largest)), smaller(largest - 1),
          before(towers, start), after(towers, goal),
          twice(before.moves(smaller, to) + 2 + towerPlan(smaller, towers.pegs).moves +
                after.moves(smaller, from)) {
        for (int spare = 0; spare < towers.pegs; ++spare)
            if (spare != from && spare != to)
                once.consider(before.moves(smaller, spare) + 1 + after.moves(smaller, spare),
                              spare);
    }

    int from;
    int to;
    int smaller;
    Gatherer before;
    Gatherer after;
    int twice;   ///< all the moves, if it goes by way of the spare peg
    Choice once; ///< the same if it goes straight, and the spare peg for that
};

Path solveAnyPosition(Towers towers, State start, State goal, int largest) {
    const auto [from, to, smaller, before, after, twice, once] =
        Crossing(towers, start, goal, largest);
    const int spare = once.chosen;
    if (once.moves <= twice || towers.pegs > 3) {
        Mover mover = before.gather(smaller, spare);
        mover.moveRing(from, to);
        mover.retrace(after.gather(smaller, spare).path());
        return std::move(mover.path());
    }
    Mover mover = before.gather(smaller, to);
    mover.moveRing(from, spare);
    mover.moveTower(smaller, to, from);
    mover.moveRing(spare, to);
    mover.retrace(after.gather(smaller, from).path());
    return std::move(mover.path());
}

bool isTower(State state, int rings) {
    for (int ring = 1; ring < rings; ++ring)
        if (pegOf(state, ring) != pegOf(state, rings)) return false;
    return true;
}

} // namespace

int towerLength(Towers towers) {
    return towerPlan(towers.rings, towers.pegs).moves;
}

int countOnThreePegs(Towers towers, State start, State goal) {
    const int largest = largestToMove(towers, start, goal);
    if (largest == 0) return 1;
    // There is just one shortest way to gather a tower, so only the crossing leaves a choice.
    const Crossing crossing(towers, start, goal, largest);
    return crossing.once.moves == crossing.twice ? 2 : 1;
}

DirectSolution solveByRecursion(Towers towers, State start, State goal) {
    const int largest = largestToMove(towers, start, goal);
    if (largest == 0) return {"recursion", Path{start}, true};

    if (towers.pegs > 3 && isTower(start, largest) && isTower(goal, largest)) {
        Mover mover(towers, start);
        mover.moveTower(largest, pegOf(start, largest), pegOf(goal, largest));
        return {.method = "frame-stewart",
                .path = std::move(mover.path()),
                .shortest = towers.pegs == 4,
                .beyondProof = std::pow(towers.pegs, towers.rings) > statesSearchedAtOnce};
    }
    return {"recursion", solveAnyPosition(towers, start, goal, largest), towers.pegs == 3};
}

} // namespace statewalk::hanoi
