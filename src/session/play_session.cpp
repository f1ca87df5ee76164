#include "session/play_session.h"

#include "model/stage.h"
#include "search/solve.h"
#include "session/problems.h"

namespace statewalk {
namespace {
constexpr int millisecondsToWaitForProof = 150;
constexpr std::size_t bytesForSolving = 512 << 20;
} // namespace

Game::Game(Clock& clock, const Round& round) : timeline_(clock) {
    connect(&timeline_, &Timeline::changed, this, &Game::followTimeline);
    connect(&coach_, &Coach::changed, this, &Game::changed);
    connect(&coach_, &Coach::failed, this, &Game::complain);
    waitForProof_.setSingleShot(true);
    waitForProof_.setTimerType(Qt::PreciseTimer);
    connect(&waitForProof_, &QTimer::timeout, this, &Game::showBestWay);
    load(round);
}

Round Game::round() const {
    return {puzzle_, timeline_.path(), byPupil_, timeline_.position(), hintsTaken_, ofLesson_};
}

void Game::open(const Round& round) {
    later_.clear();
    leaveFor(round);
}

void Game::leaveFor(const Round& next) {
    Round left = round();
    const std::size_t bytes = estimateBytes(left);
    earlier_.push(std::move(left), bytes);
    load(next);
}

void Game::switchTo(const PuzzleKind& kind) {
    if (kind.name == puzzle_->kindName()) return;
    const auto left = lastOfKind_.find(kind.name);
    open(left != lastOfKind_.end() ? Round(left->second) : Round::fresh(firstOfKind(kind)));
}

void Game::restart() {
    if (timeline_.length() > 0 || hintsTaken_ > 0)
        open({.puzzle = puzzle_, .path = {puzzle_->start()}, .ofLesson = ofLesson_});
    else
        load(round());
}

void Game::recall(const Round& round) {
    lastOfKind_.try_emplace(round.puzzle->kindName(), round);
}

void Game::openForLesson(const PuzzlePtr& puzzle) {
    open({.puzzle = puzzle, .path = {puzzle->start()}, .ofLesson = true});
}

void Game::leaveLessonPuzzle() {
    if (ofLesson_) open(Round(lastOfKind_.at(lastOwnKind_)));
}

void Game::load(const Round& round) {
    cancelSolving();
    if (puzzle_ && !ofLesson_) {
        lastOwnKind_ = puzzle_->kindName();
        lastOfKind_[lastOwnKind_] = this->round();
    }
    emit leavingRound();
    {
        // Listeners must never see one puzzle with another's path.
        const QSignalBlocker quiet(timeline_);
        timeline_.load(round.path, round.position, round.puzzle->stage()->secondsPerMove());
    }
    puzzle_ = round.puzzle;
    byPupil_ = round.byPupil;
    hintsTaken_ = round.hints;
    ofLesson_ = round.ofLesson;
    hintAt_.reset();
    coach_.setPuzzle(puzzle_);
    emit puzzleChanged();
    emit timeline_.changed();
    emit timeline_.shownChanged(false);
}

void Game::setReply(const Reply& reply) {
    if (std::exchange(reply_, reply).text != reply.text) emit changed();
}

void Game::sayWhatWasUnderstood(const std::string& note) {
    const QString text = QString::fromStdString(puzzle_->summary() + ' ' + note).trimmed();
    setReply({.text = text, .goesFirst = !text.isEmpty()});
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
    const Round before = earlier_.pop();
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
    if (!advice().proven()) startSolver();
    emit changed();
}

void Game::solve() {
    setReply({});
    if (timeline_.waiting() || puzzle_->isGoal(state())) return;
    cancelSolving();
    hintAt_.reset();
    if (advice().proven()) return adopt(coach_.wayFrom(state()));
    solvedAt_ = timeline_.position();
    startSolver();
    waitForProof_.start(millisecondsToWaitForProof);
    timeline_.startWaiting();
}

void Game::startSolver() {
    solverProgress_ = {};
    solver_.start([this, from = puzzle_->startingAt(state())](const Job::Worker& worker) {
        const auto tell = [this, start = from->start()](Outcome outcome) {
            return [this, start, outcome = std::move(outcome)] { hearFromSolver(start, outcome); };
        };
        const Budget budget{.seconds = std::numeric_limits<double>::infinity(),
                            .bytes = bytesForSolving,
                            .cancel = worker.stop()};
        const auto share = [&](const Outcome& soFar) { worker.post(tell(soFar)); };
        return tell(statewalk::solve(*from, {.budget = budget, .onProgress = share}));
    });
}

void Game::hearFromSolver(State from, const Outcome& outcome) {
    solverProgress_ = outcome;
    solverProgress_.path = {};
    coach_.learn(from, outcome);
    showBestWay();
    if (solving() || !timeline_.waiting()) return;
    timeline_.stopWaiting(false);
    if (outcome.status == Status::Limit) complain(QString::fromStdString(outcome.reason));
}

void Game::solverFailed(const QString& why) {
    cancelSolving();
    hintAt_.reset();
    complain(why);
}

void Game::showBestWay() {
    if (solvedAt_ != timeline_.position() || timeline_.playing() || !advice().hasWay()) return;
    const bool proofMayCome = solving() && waitForProof_.isActive();
    if (timeline_.waiting() ? !proofMayCome : betterWay().has_value())
        adopt(coach_.wayFrom(state()));
}

std::optional<double> Game::betterWay() const {
    if (!solvedAt_) return {};
    const Path& path = timeline_.path();
    const double best = coach_.adviceFor(path.stateAfter(*solvedAt_)).atMost;
    return cheaper(best, path.cost() - path.costOfFirst(*solvedAt_)) ? std::optional(best)
                                                                     : std::nullopt;
}

void Game::takeBetterWay() {
    if (!solvedAt_) return;
    timeline_.seek(*solvedAt_);
    showBestWay();
}

void Game::cancelSolving() {
    solver_.cancel();
    solvedAt_.reset();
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
    showBestWay();
    emit changed();
}

void Game::adopt(const std::vector<Step>& solution) {
    later_.clear();
    byPupil_.resize(timeline_.position());
    byPupil_.resize(byPupil_.size() + solution.size(), false);
    timeline_.replaceRest(solution);
    timeline_.stopWaiting(true);
}

} // namespace statewalk
