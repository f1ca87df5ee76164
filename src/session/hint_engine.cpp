#include "session/hint_engine.h"

#include "search/solve.h"

namespace statewalk {
namespace {
// Nobody asked for this work, so it stays small: enough to prove four pegs and ten rings.
constexpr double secondsForAState = 1.5;
constexpr std::size_t bytesForAState = 48 << 20;
constexpr int longWay = 20'000;
} // namespace

void Coach::setPuzzle(PuzzlePtr puzzle) {
    job_.cancel();
    if (puzzle != puzzle_) notes_ = Notebook(puzzle); // after Reset, what was learnt still holds
    puzzle_ = std::move(puzzle);
    path_ = {puzzle_->start()};
    position_ = 0;
    revision_.reset();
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
    notes_.learn(from, outcome);
    review();
}

std::vector<Step> Coach::wayFrom(State state) const {
    std::vector<Step> way;
    for (auto next = adviceFor(state).next; next; next = adviceFor(next->state).next)
        way.push_back(*next);
    return way;
}

void Coach::review() {
    const State current = path_.stateAfter(position_);
    notes_.learnFromNeighbours(current);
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
    job_.start([this, state, noted = notes_.size(),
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
        std::shared_ptr<Notebook> fresh;
        if (outcome.optimal && outcome.path.length() > longWay && noted < longWay) {
            fresh = std::make_shared<Notebook>(puzzle);
            fresh->learn(state, std::exchange(outcome, {}));
        }
        return [this, state, fresh, outcome = std::move(outcome)] {
            if (fresh) notes_.learnFrom(std::exchange(notes_, std::move(*fresh)));
            notes_.settle(state);
            learn(state, outcome);
        };
    });
}

} // namespace statewalk
