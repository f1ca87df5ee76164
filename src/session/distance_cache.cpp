#include "session/distance_cache.h"

namespace statewalk {

void DistanceCache::learn(State from, const Outcome& outcome) {
    DistanceBounds& bounds = boundsFor(from);
    bounds.atLeast = std::max(bounds.atLeast, outcome.lowerBound);
    if (outcome.status == Status::Unreachable) bounds.hopeless = bounds.settled = true;
    if (outcome.solved()) learnWay(outcome);
}

void DistanceCache::learnWay(const Outcome& outcome) {
    const Path& way = outcome.path;
    boundsFor(way.end()) = {.atMost = 0, .settled = true};
    // A way can have half a million moves. Once it joins a proven one, the rest is no news.
    int news = 0;
    while (!distanceFrom(way.stateAfter(news)).proven())
        ++news;
    double costToHere = way.costOfFirst(news);
    for (int i = news - 1; i >= 0; --i) {
        costToHere -= way.steps[i].cost;
        offerWay(way.stateAfter(i), way.steps[i]);
        if (!outcome.optimal) learnFromNeighbours(way.stateAfter(i));
        DistanceBounds& onWay = boundsFor(way.stateAfter(i));
        if (outcome.optimal)
            onWay.atLeast = onWay.atMost;
        else if (cheaper(costToHere, outcome.lowerBound)) // or only a rounding error is left
            onWay.atLeast = std::max(onWay.atLeast, outcome.lowerBound - costToHere);
    }
}

DistanceBounds& DistanceCache::boundsFor(State state) {
    const int number = known_.number(state);
    return number < std::ssize(bounds_) ? bounds_[number] : bounds_.emplace_back();
}

DistanceBounds DistanceCache::distanceFrom(State state) const {
    // A way is noted from its end and read from its start, which spares a long one the look-ups.
    const bool followsWay = lastRead_ > 0 && known_[lastRead_ - 1] == state;
    const auto number = followsWay ? lastRead_ - 1 : known_.find(state);
    if (!number) return {};
    lastRead_ = *number;
    return bounds_[*number];
}

void DistanceCache::learnFromNeighbours(State state) {
    if (puzzle_->isGoal(state))
        return; // a way ends here, even if a free move leads to another goal
    if (!puzzle_->isReady(state)) return;
    for (const Step& step : puzzle_->stepsFrom(state))
        offerWay(state, step);
}

void DistanceCache::offerWay(State state, const Step& step) {
    const double cost = step.cost + distanceFrom(step.state).atMost;
    DistanceBounds& bounds = boundsFor(state);
    if (!cheaper(cost, bounds.atMost)) return;
    bounds.atMost = cost;
    bounds.next = step;
}

void DistanceCache::learnFrom(const DistanceCache& other) {
    for (int number = 0; number < other.size(); ++number)
        if (DistanceBounds& bounds = boundsFor(other.known_[number]); !bounds.proven())
            bounds = other.bounds_[number];
}

} // namespace statewalk
