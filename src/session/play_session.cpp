#include "session/play_session.h"

#include "model/stage.h"
#include "session/problems.h"

#include "session/errands.h"
#include <algorithm>

namespace statewalk {

PlaySession::PlaySession(Clock& clock, const PlayRecord& record, Permissions permissions,
                         std::string defaultGoal)
    : permissions_(permissions), defaultGoal_(std::move(defaultGoal)), timeline_(clock) {
    connect(&timeline_, &Timeline::changed, this, &PlaySession::followTimeline);
    connect(&hintEngine_, &HintEngine::changed, this, &PlaySession::changed);
    connect(&hintEngine_, &HintEngine::failed, this, &PlaySession::complain);
    connect(&Errands::all(), &Errands::answered, this, &PlaySession::hearAnswer);
    connect(&Errands::all(), &Errands::failed, this, &PlaySession::complain);
    patience_.setSingleShot(true);
    patience_.setInterval(300);
    connect(&patience_, &QTimer::timeout, this, &PlaySession::changed);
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
    return playable() && !puzzle_->isGoal(state()) && !knownDistance().hopeless;
}

bool PlaySession::canHint() const {
    return permissions_.hint && !quiet_ && (goalMayLieAhead() || hintEngine_.wayBack());
}

bool PlaySession::canSolve() const {
    return permissions_.solve && !quiet_ && goalMayLieAhead() && !improvingSolution();
}

DistanceBounds PlaySession::solutionBounds() const {
    const int position = timeline_.position();
    const bool solverMovesNext = position < std::ssize(byPupil_) && !byPupil_[position];
    return solvedAt_ == position || improvingSolution() || solverMovesNext ? knownDistance()
                                                                           : distance();
}

DistanceBounds PlaySession::optimalCost() const {
    const bool secret = quiet_ || (!permissions_.hint && !permissions_.solve);
    if (secret && !puzzle_->isGoal(state())) return {};
    DistanceBounds bounds = hintEngine_.knownDistance(timeline_.path().start);
    bounds.next.reset();
    return bounds;
}

bool PlaySession::wasShownTheWay() const {
    return shownTheWay_ || std::find(byPupil_.begin(), byPupil_.end(), false) != byPupil_.end();
}

bool PlaySession::wonByHand() const {
    return winningRevision_ == timeline_.revision() && timeline_.position() == timeline_.length();
}

PlayRecord PlaySession::record() const {
    return {puzzle_,      timeline_.path(), byPupil_, timeline_.position(), hintsTaken_, ofLesson_,
            shownTheWay_, takenBack_,       unplayed_};
}

void PlaySession::open(const PlayRecord& record) {
    later_.clear();
    leaveFor(record);
}

void PlaySession::amend(const PuzzlePtr& puzzle) {
    open({.puzzle = puzzle, .path = {puzzle->start()}, .ofLesson = ofLesson_});
}

void PlaySession::openRedrawn(const PuzzlePtr& puzzle) {
    const PuzzlePtr before = puzzle_;
    amend(puzzle);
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
    if (isStandIn(*puzzle_)) // Prolog may have been stopped, or installed since
        replace(PlayRecord::restored(record().saved(), defaultGoal_));
    else if (timeline_.length() > 0 || hintsTaken_ > 0)
        amend(puzzle_);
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

void PlaySession::keepQuiet(bool quiet) {
    if (std::exchange(quiet_, quiet) == quiet) return;
    cancelSolving();
    hintAt_.reset();
    hintEngine_.setPermissions(quiet ? Permissions{.solve = false, .hint = false} : permissions_);
    emit quietChanged();
    emit changed();
}

void PlaySession::lockMap(bool locked) {
    if (std::exchange(mapLocked_, locked) != locked) emit mapLockChanged();
}

void PlaySession::load(const PlayRecord& wanted) {
    const PlayRecord record = permittedPart(wanted);
    cancelSolving();
    revised_ = false;
    if (record.puzzle != puzzle_) keepQuiet(false);
    if (puzzle_ && !ofLesson_) {
        lastOwnKind_ = puzzle_->kindName();
        lastOfKind_[lastOwnKind_] = this->record();
    }
    emit leavingRecord();
    show(record);
}

void PlaySession::show(const PlayRecord& record) {
    {
        // Listeners must never see one puzzle with another's path.
        const QSignalBlocker quiet(timeline_);
        timeline_.load(record.path, record.position, record.puzzle->stage()->secondsPerMove());
    }
    puzzle_ = record.puzzle;
    byPupil_ = record.byPupil;
    hintsTaken_ = record.hints;
    ofLesson_ = record.ofLesson;
    shownTheWay_ = record.shownTheWay;
    takenBack_ = record.takenBack;
    unplayed_ = record.unplayed;
    hintAt_.reset();
    record.needsLoading() ? startLoading() : loader_.cancel();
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
    prepareState();
    hintEngine_.watch(timeline_.path(), timeline_.revision(), timeline_.position());
}

void PlaySession::play(const std::vector<Move>& moves, double headStart) {
    if (moves.size() > 1) shownTheWay_ = true;
    playOnBoard(moves, headStart);
}

void PlaySession::playOnBoard(const std::vector<Move>& moves, double headStart) {
    cancelSolving();
    if (!playable()) return;
    const Path made = puzzle_->startingAt(state())->follow(moves);
    if (made.steps.empty()) return;
    emit aboutToMove();
    later_.clear();
    shownTheWay_ = wasShownTheWay(); // the solver's moves may be about to go
    takenBack_ += timeline_.length() - timeline_.position();
    byPupil_.resize(timeline_.position());
    byPupil_.resize(byPupil_.size() + made.steps.size(), true);
    timeline_.take(made.steps, headStart);
    if (shownTheWay_ || !puzzle_->isGoal(state())) return;
    winningRevision_ = timeline_.revision();
    emit won();
    emit changed();
}

void PlaySession::takeBackTo(State state) {
    cancelSolving();
    for (int position = timeline_.position(); position >= 0; --position)
        if (timeline_.path().stateAfter(position) == state)
            return timeline_.step(position - timeline_.position());
    amend(puzzle_->startingAt(state));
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

} // namespace statewalk
