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
    advice_.clear();
    firstWasted_.reset();
}

void Coach::watch(const Path& path, int position) {
    path_ = path;
    position_ = position;
    review();
}

void Coach::learn(State from, const Outcome& outcome) {
    Advice& advice = advice_[from];
    advice.atLeast = std::max(advice.atLeast, outcome.lowerBound);
    if (outcome.status == Status::Unreachable) advice.hopeless = advice.settled = true;
    if (outcome.solved()) {
        const Path& way = outcome.path;
        advice_[way.end()] = {.atMost = 0, .settled = true};
        double costToHere = way.cost();
        for (int i = way.length() - 1; i >= 0; --i) {
            costToHere -= way.steps[i].cost;
            offerWay(way.stateAfter(i), way.steps[i]);
            if (!outcome.optimal) learnFromNeighbours(way.stateAfter(i));
            Advice& onWay = advice_[way.stateAfter(i)];
            onWay.atLeast = outcome.optimal
                                ? onWay.atMost
                                : std::max(onWay.atLeast, outcome.lowerBound - costToHere);
        }
    }
    review();
}

Advice Coach::adviceFor(State state) const {
    const auto found = advice_.find(state);
    return found == advice_.end() ? Advice{} : found->second;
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
    double spent = 0;
    for (int moves = 0; moves <= path_.length(); ++moves) {
        const Advice advice = adviceFor(path_.stateAfter(moves));
        spent += moves == 0 ? 0 : path_.steps[moves - 1].cost;
        if (moves > 0 && (advice.hopeless || cheaper(atStart.atMost, spent + advice.atLeast))) {
            firstWasted_ = moves;
            return {};
        }
        if (!advice.proven())
            return advice.settled ? std::nullopt : std::optional(path_.stateAfter(moves));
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
            advice_[state].settled = true;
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
    Advice& advice = advice_[state];
    if (!cheaper(cost, advice.atMost)) return;
    advice.atMost = cost;
    advice.next = step;
}

} // namespace statewalk::gui
