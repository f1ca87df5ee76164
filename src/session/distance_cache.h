#pragma once

#include "model/puzzle.h"
#include "search/core/outcome.h"
#include "search/core/state_index.h"

#include <cmath>
#include <deque>
#include <limits>

namespace statewalk {

/// What is known about the way from one state to the goal.
struct DistanceBounds {
    double atLeast = 0;
    double atMost = std::numeric_limits<double>::infinity();
    std::optional<Step> next; ///< the first step of the best way known
    bool hopeless = false;    ///< there is no way
    bool settled = false;     ///< a quick search has nothing more to add

    [[nodiscard]] bool hasWay() const { return std::isfinite(atMost); }
    [[nodiscard]] bool proven() const { return hasWay() && !cheaper(atLeast, atMost); }
};

/// All that searches have shown about one puzzle's states.
class DistanceCache {
public:
    explicit DistanceCache(PuzzlePtr puzzle = {}) : puzzle_(std::move(puzzle)) {}

    [[nodiscard]] int size() const { return known_.size(); }
    [[nodiscard]] DistanceBounds distanceFrom(State state) const;

    void learn(State from, const Outcome& outcome);
    /// Where nothing can be proven, stepping back onto a known way often beats a fresh guess.
    void learnFromNeighbours(State state);
    /// Copies the other's notes on every state that is not proven here.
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
