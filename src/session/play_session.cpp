#include "session/play_session.h"

#include "model/stage.h"
#include "search/solve.h"
#include "session/problems.h"
#include <algorithm>

namespace statewalk {
namespace {
constexpr int millisecondsToWaitForProof = 150;
constexpr std::size_t bytesForSolving = 512 << 20;
} // namespace

PlaySession::PlaySession(Clock& clock, const PlayRecord& record, Permissions permissions,
                         std::string defaultGoal)
    : permissions_(permissions), defaultGoal_(std::move(defaultGoal)), timeline_(clock) {
    connect(&timeline_, &Timeline::changed, this, &PlaySession::followTimeline);
    connect(&hintEngine_, &HintEngine::changed, this, &PlaySession::changed);
    connect(&hintEngine_, &HintEngine::failed, this, &PlaySession::complain);
    waitForProof_.setSingleShot(true);
    waitForProof_.setTimerType(Qt::PreciseTimer);
    connect(&waitForProof_, &QTimer::timeout, this, &PlaySession::showBestWay);
    load(record);
}

PlayRecord PlaySession::permittedPart(PlayRecord record) const {
    if (permissions_.solve) return record;
    record.byPupil.erase(std::find(record.byPupil.begin(), record.byPupil.end(), false),
                         record.byPupil.end());
    record.path.steps.resize(record.byPupil.size());
    record.position = std::min(record.position, record.path.length());
    return record;
}

bool PlaySession::goalMayLieAhead() const {
    return !puzzle_->isGoal(state()) && !knownDistance().hopeless;
}

bool PlaySession::canHint() const {
    return permissions_.hint && goalMayLieAhead();
}

bool PlaySession::canSolve() const {
    return permissions_.solve && goalMayLieAhead() && !improvingSolution();
}

DistanceBounds PlaySession::solutionBounds() const {
    const int position = timeline_.position();
    const bool solverMovesNext = position < std::ssize(byPupil_) && !byPupil_[position];
    return solvedAt_ == position || improvingSolution() || solverMovesNext ? knownDistance()
                                                                           : distance();
}

DistanceBounds PlaySession::optimalCost() const {
    if (!permissions_.hint && !permissions_.solve && !puzzle_->isGoal(state())) return {};
    DistanceBounds bounds = hintEngine_.knownDistance(timeline_.path().start);
    bounds.next.reset();
    return bounds;
}

PlayRecord PlaySession::record() const {
    return {puzzle_, timeline_.path(), byPupil_, timeline_.position(), hintsTaken_, ofLesson_};
}

void PlaySession::open(const PlayRecord& record) {
    later_.clear();
    leaveFor(record);
}

void PlaySession::openRedrawn(const PuzzlePtr& puzzle) {
    const PuzzlePtr before = puzzle_;
    open(puzzle);
    emit redrawn(before);
}

void PlaySession::leaveFor(const PlayRecord& next) {
    PlayRecord left = record();
    const std::size_t bytes = estimateBytes(left);
    earlier_.push(std::move(left), bytes);
    load(next);
}

void PlaySession::switchTo(const PuzzleKind& kind) {
    if (kind.name == puzzle_->kindName()) return;
    const auto left = lastOfKind_.find(kind.name);
    open(left != lastOfKind_.end() ? PlayRecord(left->second)
                                   : PlayRecord::fresh(firstOfKind(kind, defaultGoal_)));
}

void PlaySession::restart() {
    if (timeline_.length() > 0 || hintsTaken_ > 0)
        open({.puzzle = puzzle_, .path = {puzzle_->start()}, .ofLesson = ofLesson_});
    else
        load(record());
}

void PlaySession::recall(const PlayRecord& record) {
    lastOfKind_.try_emplace(record.puzzle->kindName(), record);
}

void PlaySession::openForLesson(const PuzzlePtr& puzzle) {
    open({.puzzle = puzzle, .path = {puzzle->start()}, .ofLesson = true});
}

void PlaySession::leaveLessonPuzzle() {
    if (ofLesson_) open(PlayRecord(lastOfKind_.at(lastOwnKind_)));
}

void PlaySession::load(const PlayRecord& wanted) {
    const PlayRecord record = permittedPart(wanted);
    cancelSolving();
    if (puzzle_ && !ofLesson_) {
        lastOwnKind_ = puzzle_->kindName();
        lastOfKind_[lastOwnKind_] = this->record();
    }
    emit leavingRecord();
    {
        // Listeners must never see one puzzle with another's path.
        const QSignalBlocker quiet(timeline_);
        timeline_.load(record.path, record.position, record.puzzle->stage()->secondsPerMove());
    }
    puzzle_ = record.puzzle;
    byPupil_ = record.byPupil;
    hintsTaken_ = record.hints;
    ofLesson_ = record.ofLesson;
    hintAt_.reset();
    hintEngine_.setPuzzle(puzzle_);
    emit puzzleChanged();
    emit timeline_.changed();
    emit timeline_.shownChanged(false);
}

void PlaySession::setReply(const Reply& reply) {
    if (std::exchange(reply_, reply).text != reply.text) emit changed();
}

void PlaySession::sayWhatWasUnderstood(const std::string& note) {
    const QString text = QString::fromStdString(puzzle_->summary() + ' ' + note).trimmed();
    setReply({.text = text, .goesFirst = !text.isEmpty()});
}

void PlaySession::followTimeline() {
    reply_ = {};
    if (!hintWanted()) hintAt_.reset();
    hintEngine_.watch(timeline_.path(), timeline_.revision(), timeline_.position());
}

void PlaySession::play(const std::vector<Move>& moves, double headStart) {
    cancelSolving();
    const Path made = puzzle_->startingAt(state())->follow(moves);
    if (made.steps.empty()) return;
    later_.clear();
    byPupil_.resize(timeline_.position());
    byPupil_.resize(byPupil_.size() + made.steps.size(), true);
    timeline_.take(made.steps, headStart);
}

void PlaySession::takeBackTo(State state) {
    cancelSolving();
    for (int position = timeline_.position(); position >= 0; --position)
        if (timeline_.path().stateAfter(position) == state)
            return timeline_.step(position - timeline_.position());
    open(puzzle_->startingAt(state));
}

bool PlaySession::canUndo() const {
    return timeline_.position() > 0 || !earlier_.empty();
}

bool PlaySession::canRedo() const {
    return timeline_.position() < timeline_.length() || !later_.empty();
}

void PlaySession::undo() {
    cancelSolving();
    if (timeline_.position() > 0 || earlier_.empty()) return timeline_.step(-1);
    const PlayRecord before = earlier_.pop();
    later_.push_back({record(), before.position});
    load(before);
}

void PlaySession::redo() {
    cancelSolving();
    if (later_.empty() || timeline_.position() < later_.back().leftAt) return timeline_.step(1);
    const PlayRecord next = std::move(later_.back().record);
    later_.pop_back();
    leaveFor(next);
}

void PlaySession::askForHint() {
    setReply({});
    if (hintWanted() || !canHint()) return;
    cancelSolving();
    timeline_.pause();
    hintAt_ = state();
    ++hintsTaken_;
    if (!knownDistance().proven()) startSolver();
    emit changed();
}

void PlaySession::solve() {
    setReply({});
    if (!permissions_.solve || timeline_.waiting() || puzzle_->isGoal(state())) return;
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
        const Budget budget{.seconds = std::numeric_limits<double>::infinity(),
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
    if (solving() || !timeline_.waiting()) return;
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
