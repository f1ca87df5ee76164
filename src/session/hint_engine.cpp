#include "session/hint_engine.h"

#include "search/solve.h"
#include "session/problems.h"

namespace statewalk {
namespace {
// Nobody asked for this work, so it stays small: enough to prove four pegs and ten rings.
constexpr double secondsForAState = 1.5;
constexpr std::size_t bytesForAState = 48 << 20;
constexpr int longWay = 20'000;
} // namespace

void HintEngine::setPuzzle(PuzzlePtr puzzle) {
    job_.cancel();
    if (puzzle != puzzle_)
        distances_ = DistanceCache(puzzle); // after Reset, what was learnt still holds
    puzzle_ = std::move(puzzle);
    path_ = {puzzle_->start()};
    position_ = 0;
    revision_.reset();
    optimalPrefix_ = {};
    firstWasted_.reset();
    wayBack_.reset();
}

void HintEngine::watch(const Path& path, int revision, int position) {
    if (std::exchange(revision_, revision) != revision) {
        path_ = path;
        optimalPrefix_ = {};
    }
    position_ = position;
    review();
}

void HintEngine::learn(State from, const Outcome& outcome) {
    distances_.learn(from, outcome);
    review();
}

std::vector<Step> HintEngine::wayFrom(State state) const {
    return permissions_.hint && permissions_.solve ? knownPath(state) : std::vector<Step>();
}

std::vector<Step> HintEngine::knownPath(State state) const {
    std::vector<Step> way;
    for (auto next = knownDistance(state).next; next; next = knownDistance(next->state).next)
        way.push_back(*next);
    return way;
}

void HintEngine::review() {
    const State current = path_.stateAfter(position_);
    distances_.learnFromNeighbours(current);
    const std::optional<State> doubtful = findFirstWastedMove();
    const std::optional<State> maybeSafe = findWayBack();
    if (const DistanceBounds distance = knownDistance(current);
        !distance.proven() && !distance.settled)
        study(current);
    else if (maybeSafe)
        study(*maybeSafe);
    else if (doubtful)
        study(*doubtful);
    else
        job_.cancel();
    emit changed();
}

/// Returns the state to study, if it cannot tell yet.
std::optional<State> HintEngine::findFirstWastedMove() {
    firstWasted_.reset();
    const DistanceBounds atStart = knownDistance(path_.start);
    for (int moves = optimalPrefix_.moves; moves <= path_.length(); ++moves) {
        const DistanceBounds distance = knownDistance(path_.stateAfter(moves));
        const double spent =
            optimalPrefix_.cost + (moves > optimalPrefix_.moves ? path_.steps[moves - 1].cost : 0);
        if (moves > 0 && (distance.hopeless || cheaper(atStart.atMost, spent + distance.atLeast))) {
            firstWasted_ = moves;
            return {};
        }
        if (!distance.proven())
            return distance.settled ? std::nullopt : std::optional(path_.stateAfter(moves));
        optimalPrefix_ = {moves, spent};
    }
    return {};
}

/// Returns the state to study, if it cannot tell yet.
std::optional<State> HintEngine::findWayBack() {
    wayBack_.reset();
    int position = position_;
    while (position >= 0 && knownDistance(path_.stateAfter(position)).hopeless)
        --position;
    if (position < 0 || position == position_) return {};
    const DistanceBounds distance = knownDistance(path_.stateAfter(position));
    if (distance.hasWay()) wayBack_ = position;
    if (distance.hasWay() || distance.settled) return {};
    return path_.stateAfter(position);
}

void HintEngine::study(State state) {
    if (isStandIn(*puzzle_) || (job_.running() && studying_ == state)) return;
    studying_ = state;
    job_.start([this, state, noted = distances_.size(),
                puzzle = puzzle_->startingAt(state)](const Job::Worker& worker) {
        const auto share = [&](const Outcome& soFar) {
            worker.post([=, this] { learn(state, soFar); });
        };
        const Budget budget{.seconds = secondsForAState,
                            .bytes = bytesForAState,
                            .cancel = worker.stop(),
                            .threads = 1};
        Outcome outcome = solve(*puzzle, {.budget = budget, .onProgress = share});
        // Noting half a million moves would stall the window, so it is done here.
        std::shared_ptr<DistanceCache> fresh;
        if (outcome.optimal && outcome.path.length() > longWay && noted < longWay) {
            fresh = std::make_shared<DistanceCache>(puzzle);
            fresh->learn(state, std::exchange(outcome, {}));
        }
        return [this, state, fresh, outcome = std::move(outcome)] {
            if (fresh) distances_.learnFrom(std::exchange(distances_, std::move(*fresh)));
            distances_.settle(state);
            learn(state, outcome);
        };
    });
}

} // namespace statewalk
