#include "gui/game/coach.h"

#include "search/solve.h"

namespace statewalk::gui {
namespace {
// Nobody asked for this work, so it stays small: enough to prove four pegs and ten rings.
constexpr double secondsForAState = 1.5;
constexpr std::size_t bytesForAState = 48 << 20;
} // namespace

void Coach::setPuzzle(PuzzlePtr puzzle) {
    job_.cancel();
    puzzle_ = std::move(puzzle);
    path_ = {puzzle_->start()};
    position_ = 0;
    revision_.reset();
    known_ = {};
    advice_.clear();
    sound_ = {};
    firstWasted_.reset();
}

void Coach::watch(const Path& path, int revision, int position) {
    if (std::exchange(revision_, revision) != revision) {
        path_ = path;
        sound_ = {};
    }
    position_ = position;
    review();
}

void Coach::learn(State from, const Outcome& outcome) {
    Advice& advice = notesOn(from);
    advice.atLeast = std::max(advice.atLeast, outcome.lowerBound);
    if (outcome.status == Status::Unreachable) advice.hopeless = advice.settled = true;
    if (outcome.solved()) learnWay(outcome);
    review();
}

void Coach::learnWay(const Outcome& outcome) {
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
        onWay.atLeast = outcome.optimal ? onWay.atMost
                                        : std::max(onWay.atLeast, outcome.lowerBound - costToHere);
    }
}

Advice& Coach::notesOn(State state) {
    const int number = known_.number(state);
    return number < std::ssize(advice_) ? advice_[number] : advice_.emplace_back();
}

Advice Coach::adviceFor(State state) const {
    const auto number = known_.find(state);
    return number ? advice_[*number] : Advice{};
}

std::vector<Step> Coach::wayFrom(State state) const {
    std::vector<Step> way;
    for (auto next = adviceFor(state).next; next; next = adviceFor(next->state).next)
        way.push_back(*next);
    return way;
}

void Coach::review() {
    const State current = path_.stateAfter(position_);
    learnFromNeighbours(current);
    const std::optional<State> doubtful = findFirstWastedMove();
    if (const Advice advice = adviceFor(current); !advice.proven() && !advice.settled)
        study(current);
    else if (doubtful)
        study(*doubtful);
    else
        job_.cancel();
    emit changed();
}

/// Returns the state to study, if it cannot tell yet.
std::optional<State> Coach::findFirstWastedMove() {
    firstWasted_.reset();
    const Advice atStart = adviceFor(path_.start);
    for (int moves = sound_.moves; moves <= path_.length(); ++moves) {
        const Advice advice = adviceFor(path_.stateAfter(moves));
        const double spent = sound_.cost + (moves > sound_.moves ? path_.steps[moves - 1].cost : 0);
        if (moves > 0 && (advice.hopeless || cheaper(atStart.atMost, spent + advice.atLeast))) {
            firstWasted_ = moves;
            return {};
        }
        if (!advice.proven())
            return advice.settled ? std::nullopt : std::optional(path_.stateAfter(moves));
        sound_ = {moves, spent};
    }
    return {};
}

void Coach::study(State state) {
    if (job_.running() && studying_ == state) return;
    studying_ = state;
    job_.start([this, state, puzzle = puzzle_->startingAt(state)](const Job::Worker& worker) {
        const auto share = [&](const Outcome& soFar) {
            worker.post([=, this] { learn(state, soFar); });
        };
        const Budget budget{
            .seconds = secondsForAState, .bytes = bytesForAState, .cancel = worker.stop()};
        return [this, state, outcome = solve(*puzzle, {.budget = budget, .onProgress = share})] {
            notesOn(state).settled = true;
            learn(state, outcome);
        };
    });
}

/// Where nothing can be proven, stepping back onto a known way often beats a fresh guess.
void Coach::learnFromNeighbours(State state) {
    for (const Step& step : puzzle_->stepsFrom(state))
        offerWay(state, step);
}

void Coach::offerWay(State state, const Step& step) {
    const double cost = step.cost + adviceFor(step.state).atMost;
    Advice& advice = notesOn(state);
    if (!cheaper(cost, advice.atMost)) return;
    advice.atMost = cost;
    advice.next = step;
}

} // namespace statewalk::gui
