// The part of PlaySession that waits for Prolog, so that the window does not have to.

#include "session/play_session.h"

#include "puzzles/unread_rules.h"
#include "session/errands.h"
#include "session/problems.h"

namespace statewalk {

void PlaySession::revise(const PuzzlePtr& puzzle) {
    if (puzzle == puzzle_) return;
    PlayRecord next = PlayRecord::replayed(record().saved(), puzzle);
    if (revised_) return replace(std::move(next));
    next.ofLesson = ofLesson_;
    next.shownTheWay = shownTheWay_ && next.path.length() > 0;
    open(next);
    revised_ = true;
}

void PlaySession::replace(PlayRecord next) {
    next.ofLesson = ofLesson_;
    next.shownTheWay = shownTheWay_ && (next.path.length() > 0 || next.unplayed);
    cancelSolving();
    emit replacing(next.puzzle);
    show(permittedPart(std::move(next)));
}

void PlaySession::startLoading() {
    loader_.start([this, saved = record().saved(), goal = defaultGoal_](const Job::Worker&) {
        return [this, loaded = PlayRecord::restored(saved, goal)] { replace(loaded); };
    });
}

/// A start that cannot be read leaves the puzzle from which it was typed. Other rules must stay on
/// show, with their moves, or they would be lost.
void PlaySession::loadingFailed(const QString& why) {
    const Setup setup = puzzle_->setup();
    if (!unplayed_ && !earlier_.empty() && earlier_.top().puzzle->isLoaded() &&
        earlier_.top().puzzle->setup().source == setup.source) {
        show(earlier_.pop());
    } else if (isWrittenInProlog(*puzzle_)) {
        replace(PlayRecord::replayed(record().saved(), unreadRules(setup, {{why.toStdString()}})));
    }
    complain(why);
}

void PlaySession::prepareState() {
    whyNoMoves_.clear();
    if (puzzle_->isReady(state())) return preparer_.cancel();
    patience_.start();
    preparer_.start([this, puzzle = puzzle_, here = state()](const Job::Worker&) {
        puzzle->prepare({&here, 1});
        return [this] { hearAnswer(); };
    });
}

void PlaySession::hearAnswer() {
    if (puzzle_->isReady(state())) whyNoMoves_.clear();
    emit answered();
    emit changed();
}

bool PlaySession::playable() const {
    return !loading() && !isStandIn(*puzzle_);
}

bool PlaySession::waitsForProlog() const {
    return loading() || preparer_.running() || Errands::all().busy();
}

void PlaySession::stopWaitingForProlog() {
    if (!waitsForProlog()) return;
    const QString stopped = tr("Prolog was stopped. Press Reset to try again.");
    if (preparer_.running()) whyNoMoves_ = stopped;
    hintEngine_.rest();
    preparer_.cancel();
    if (loading()) {
        loader_.cancel();
        loadingFailed(stopped);
    }
    emit changed();
    Errands::all().stop();
}

} // namespace statewalk
