#pragma once

#include "model/puzzle.h"
#include "search/core/outcome.h"
#include "search/core/state_index.h"

#include <cmath>
#include <deque>
#include <limits>
/// What is known about the cost of reaching the goal from one state.

namespace statewalk {

/// What is known about the way from one state to the goal.
struct DistanceBounds {
    double atLeast = 0;
    double atMost = std::numeric_limits<double>::infinity();
    std::optional<Step> next; ///< the first step of the best known path
    bool hopeless = false;    ///< the goal cannot be reached
    bool settled = false;     ///< a quick search has nothing more to add

    [[nodiscard]] bool hasWay() const { return std::isfinite(atMost); }
    [[nodiscard]] bool proven() const { return hasWay() && !cheaper(atLeast, atMost); }
};

/// Stores what searches have found out about the distance from each state to the goal.
class DistanceCache {
public:
    explicit DistanceCache(PuzzlePtr puzzle = {}) : puzzle_(std::move(puzzle)) {}

    [[nodiscard]] int size() const { return known_.size(); }
    [[nodiscard]] DistanceBounds distanceFrom(State state) const;

    void learn(State from, const Outcome& outcome);
    /// Improves a state's path by stepping to a neighbour whose path is known. When no optimal path
    /// can be proven, that often beats a new quick search.
    void learnFromNeighbours(State state);
    /// Copies the other cache's bounds for every state whose distance is not proven here.
    void learnFrom(const DistanceCache& other);
    void settle(State state) { boundsFor(state).settled = true; }

private:
    DistanceBounds& boundsFor(State state);
    void learnWay(const Outcome& outcome);
    void offerWay(State state, const Step& step);

    PuzzlePtr puzzle_;
    StateIndex known_;
    std::deque<DistanceBounds> bounds_; ///< for each known state
    mutable int lastRead_ = 0;
};

} // namespace statewalk
