// The half of PlaySession that gives hints and solutions.

#include "session/play_session.h"

#include "search/solve.h"
#include "session/problems.h"
#include "text/message.h"

namespace statewalk {
namespace {
constexpr int millisecondsToWaitForProof = 150;
constexpr std::size_t bytesForSolving = 512 << 20;
constexpr double secondsForProlog = 30;
} // namespace

void PlaySession::askForHint() {
    setReply({});
    if (hintWanted() || !canHint()) return;
    cancelSolving();
    timeline_.pause();
    if (const auto position = hintEngine_.wayBack()) {
        const int moves = timeline_.position() - *position;
        timeline_.step(-moves);
        setReply({.text = tr("That was a dead end, so you are now %1 back.")
                              .arg(QString::fromStdString(sayMoves(moves))),
                  .goesFirst = true});
    }
    hintAt_ = state();
    ++hintsTaken_;
    if (!knownDistance().proven()) startSolver();
    emit changed();
}

void PlaySession::solve() {
    setReply({});
    if (!permissions_.solve || quiet_ || !playable() || timeline_.waiting() ||
        puzzle_->isGoal(state()))
        return;
    cancelSolving();
    hintAt_.reset();
    if (knownDistance().proven()) return adopt(hintEngine_.knownPath(state()));
    solvedAt_ = timeline_.position();
    startSolver();
    waitForProof_.start(millisecondsToWaitForProof);
    timeline_.startWaiting();
}

void PlaySession::startSolver() {
    solverProgress_ = {};
    solver_.start([this, from = puzzle_->startingAt(state())](const Job::Worker& worker) {
        const auto tell = [this, start = from->start()](Outcome outcome) {
            return [this, start, outcome = std::move(outcome)] { hearFromSolver(start, outcome); };
        };
        // A user's rules may have no end, and could take hours to fill the memory.
        const Budget budget{.seconds = isWrittenInProlog(*from)
                                           ? secondsForProlog
                                           : std::numeric_limits<double>::infinity(),
                            .bytes = bytesForSolving,
                            .cancel = worker.stop()};
        const auto share = [&](const Outcome& soFar) { worker.post(tell(soFar)); };
        return tell(statewalk::solve(*from, {.budget = budget, .onProgress = share}));
    });
}

void PlaySession::hearFromSolver(State from, const Outcome& outcome) {
    solverProgress_ = outcome;
    solverProgress_.path = {};
    hintEngine_.learn(from, outcome);
    showBestWay();
    const bool hintFailed = hintWanted() && !knownDistance().hasWay();
    if (solving() || !(timeline_.waiting() || hintFailed)) return;
    timeline_.stopWaiting(false);
    if (outcome.status == Status::Limit) complain(QString::fromStdString(outcome.reason));
}

void PlaySession::solverFailed(const QString& why) {
    cancelSolving();
    hintAt_.reset();
    complain(why);
}

void PlaySession::showBestWay() {
    if (solvedAt_ != timeline_.position() || timeline_.playing() || !knownDistance().hasWay())
        return;
    const bool proofMayCome = solving() && waitForProof_.isActive();
    if (timeline_.waiting() ? !proofMayCome : betterWay().has_value())
        adopt(hintEngine_.knownPath(state()));
}

std::optional<double> PlaySession::betterWay() const {
    if (!solvedAt_) return {};
    const Path& path = timeline_.path();
    const double best = hintEngine_.knownDistance(path.stateAfter(*solvedAt_)).atMost;
    return cheaper(best, path.cost() - path.costOfFirst(*solvedAt_)) ? std::optional(best)
                                                                     : std::nullopt;
}

void PlaySession::takeBetterWay() {
    if (!solvedAt_) return;
    timeline_.seek(*solvedAt_);
    showBestWay();
}

void PlaySession::cancelSolving() {
    solver_.cancel();
    solvedAt_.reset();
    timeline_.stopWaiting(false);
}

void PlaySession::giveUpSolving() {
    if (!solving()) return;
    cancelSolving();
    setReply({tr("The search was cancelled. You can carry on by hand.")});
}

void PlaySession::settleForBestKnown() {
    if (!solving() || !knownDistance().hasWay()) return;
    solver_.cancel();
    showBestWay();
    emit changed();
}

void PlaySession::adopt(const std::vector<Step>& solution) {
    later_.clear();
    byPupil_.resize(timeline_.position());
    byPupil_.resize(byPupil_.size() + solution.size(), false);
    timeline_.replaceRest(solution);
    timeline_.stopWaiting(true);
}

} // namespace statewalk
