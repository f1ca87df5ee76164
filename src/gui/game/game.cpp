#include "gui/game/game.h"

#include "gui/game/problems.h"
#include "model/stage.h"
#include "search/solve.h"

namespace statewalk::gui {
namespace {
constexpr std::size_t roundsRemembered = 100;
constexpr double secondsForSolving = 600;
constexpr std::size_t bytesForSolving = 512 << 20;
} // namespace

Game::Game(Clock& clock, const Round& round) : timeline_(clock) {
    connect(&timeline_, &Timeline::changed, this, &Game::followTimeline);
    connect(&coach_, &Coach::changed, this, &Game::changed);
    load(round);
}

Round Game::round() const {
    return {puzzle_, timeline_.path(), byPupil_, timeline_.position(), hintsTaken_};
}

void Game::open(const Round& round) {
    later_.clear();
    leaveFor(round);
}

void Game::leaveFor(const Round& next) {
    earlier_.push_back(round());
    if (earlier_.size() > roundsRemembered) earlier_.pop_front();
    load(next);
}

void Game::switchTo(const PuzzleKind& kind) {
    if (kind.name == puzzle_->kindName()) return;
    const auto left = lastOfKind_.find(kind.name);
    open(left != lastOfKind_.end() ? Round(left->second) : Round::fresh(firstOfKind(kind)));
}

void Game::restart() {
    if (timeline_.length() > 0 || hintsTaken_ > 0)
        open(puzzle_);
    else
        load(round());
}

void Game::load(const Round& round) {
    cancelSolving();
    if (puzzle_) lastOfKind_[puzzle_->kindName()] = this->round();
    {
        // Listeners must never see one puzzle with another's path.
        const QSignalBlocker quiet(timeline_);
        timeline_.load(round.path, round.position, round.puzzle->stage()->secondsPerMove());
    }
    puzzle_ = round.puzzle;
    byPupil_ = round.byPupil;
    hintsTaken_ = round.hints;
    hintAt_.reset();
    coach_.setPuzzle(puzzle_);
    emit puzzleChanged();
    emit timeline_.changed();
    emit timeline_.shownChanged(false);
}

void Game::setReply(const Reply& reply) {
    if (std::exchange(reply_, reply).text != reply.text) emit changed();
}

void Game::followTimeline() {
    reply_ = {};
    if (!hintWanted()) hintAt_.reset();
    coach_.watch(timeline_.path(), timeline_.revision(), timeline_.position());
}

void Game::play(const std::vector<Move>& moves, double headStart) {
    cancelSolving();
    const Path made = puzzle_->startingAt(state())->follow(moves);
    if (made.steps.empty()) return;
    later_.clear();
    byPupil_.resize(timeline_.position());
    byPupil_.resize(byPupil_.size() + made.steps.size(), true);
    timeline_.take(made.steps, headStart);
}

void Game::takeBackTo(State state) {
    cancelSolving();
    for (int position = timeline_.position(); position >= 0; --position)
        if (timeline_.path().stateAfter(position) == state)
            return timeline_.step(position - timeline_.position());
    open(puzzle_->startingAt(state));
}

bool Game::canUndo() const {
    return timeline_.position() > 0 || !earlier_.empty();
}

bool Game::canRedo() const {
    return timeline_.position() < timeline_.length() || !later_.empty();
}

void Game::undo() {
    cancelSolving();
    if (timeline_.position() > 0 || earlier_.empty()) return timeline_.step(-1);
    const Round before = std::move(earlier_.back());
    earlier_.pop_back();
    later_.push_back({round(), before.position});
    load(before);
}

void Game::redo() {
    cancelSolving();
    if (later_.empty() || timeline_.position() < later_.back().leftAt) return timeline_.step(1);
    const Round next = std::move(later_.back().round);
    later_.pop_back();
    leaveFor(next);
}

void Game::askForHint() {
    setReply({});
    if (hintWanted() || puzzle_->isGoal(state()) || advice().hopeless) return;
    cancelSolving();
    timeline_.pause();
    hintAt_ = state();
    ++hintsTaken_;
    emit changed();
}

void Game::solve() {
    setReply({});
    if (solving() || puzzle_->isGoal(state())) return;
    hintAt_.reset();
    if (advice().proven()) return adopt(coach_.wayFrom(state()));

    solverProgress_ = {};
    solver_.start([this, from = puzzle_->startingAt(state())](const Job::Worker& worker) {
        const auto share = [&](const Outcome& soFar) {
            worker.post([this, soFar] {
                solverProgress_ = soFar;
                coach_.learn(state(), soFar);
            });
        };
        const Budget budget{
            .seconds = secondsForSolving, .bytes = bytesForSolving, .cancel = worker.stop()};
        return [this, outcome = statewalk::solve(*from, {.budget = budget, .onProgress = share})] {
            finishSolving(outcome);
        };
    });
    timeline_.startWaiting();
}

void Game::finishSolving(const Outcome& outcome) {
    coach_.learn(state(), outcome);
    if (advice().hasWay()) return adopt(coach_.wayFrom(state()));
    timeline_.stopWaiting(false);
    if (outcome.status == Status::Limit) complain(QString::fromStdString(outcome.reason));
}

void Game::cancelSolving() {
    solver_.cancel();
    timeline_.stopWaiting(false);
}

void Game::giveUpSolving() {
    if (!solving()) return;
    cancelSolving();
    setReply({tr("The search was cancelled. You can carry on by hand.")});
}

void Game::settleForBestKnown() {
    if (!solving() || !advice().hasWay()) return;
    solver_.cancel();
    adopt(coach_.wayFrom(state()));
}

void Game::adopt(const std::vector<Step>& solution) {
    later_.clear();
    byPupil_.resize(timeline_.position());
    byPupil_.resize(byPupil_.size() + solution.size(), false);
    timeline_.replaceRest(solution);
    timeline_.stopWaiting(true);
}

} // namespace statewalk::gui
