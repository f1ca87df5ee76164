#include "session/distance_cache.h"

namespace statewalk {

void Notebook::learn(State from, const Outcome& outcome) {
    Advice& advice = notesOn(from);
    advice.atLeast = std::max(advice.atLeast, outcome.lowerBound);
    if (outcome.status == Status::Unreachable) advice.hopeless = advice.settled = true;
    if (outcome.solved()) learnWay(outcome);
}

void Notebook::learnWay(const Outcome& outcome) {
    const Path& way = outcome.path;
    notesOn(way.end()) = {.atMost = 0, .settled = true};
    // A way can have half a million moves. Once it joins a proven one, the rest is no news.
    int news = 0;
    while (!adviceFor(way.stateAfter(news)).proven())
        ++news;
    double costToHere = way.costOfFirst(news);
    for (int i = news - 1; i >= 0; --i) {
        costToHere -= way.steps[i].cost;
        offerWay(way.stateAfter(i), way.steps[i]);
        if (!outcome.optimal) learnFromNeighbours(way.stateAfter(i));
        Advice& onWay = notesOn(way.stateAfter(i));
        if (outcome.optimal)
            onWay.atLeast = onWay.atMost;
        else if (cheaper(costToHere, outcome.lowerBound)) // or only a rounding error is left
            onWay.atLeast = std::max(onWay.atLeast, outcome.lowerBound - costToHere);
    }
}

Advice& Notebook::notesOn(State state) {
    const int number = known_.number(state);
    return number < std::ssize(advice_) ? advice_[number] : advice_.emplace_back();
}

Advice Notebook::adviceFor(State state) const {
    // A way is noted from its end and read from its start, which spares a long one the look-ups.
    const bool followsWay = lastRead_ > 0 && known_[lastRead_ - 1] == state;
    const auto number = followsWay ? lastRead_ - 1 : known_.find(state);
    if (!number) return {};
    lastRead_ = *number;
    return advice_[*number];
}

void Notebook::learnFromNeighbours(State state) {
    for (const Step& step : puzzle_->stepsFrom(state))
        offerWay(state, step);
}

void Notebook::offerWay(State state, const Step& step) {
    const double cost = step.cost + adviceFor(step.state).atMost;
    Advice& advice = notesOn(state);
    if (!cheaper(cost, advice.atMost)) return;
    advice.atMost = cost;
    advice.next = step;
}

void Notebook::learnFrom(const Notebook& other) {
    for (int number = 0; number < other.size(); ++number)
        if (Advice& advice = notesOn(other.known_[number]); !advice.proven())
            advice = other.advice_[number];
}

} // namespace statewalk
