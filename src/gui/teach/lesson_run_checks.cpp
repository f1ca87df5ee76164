// The part of LessonRun that judges what the pupil does and answers.
#include "gui/teach/lesson_run.h"
#include "gui/widgets/controls.h"
#include "lessons/guided/prolog_text.h"

namespace statewalk::gui {

void LessonRun::setPlayable(Playable* playable) {
    if (auto* race = qobject_cast<Race*>(playable)) {
        race_ = race;
        connect(race, &Race::changed, this, &LessonRun::watch, Qt::UniqueConnection);
    }
}

PupilProgress LessonRun::progress() const {
    const PlaySession& session = context_.session;
    const SearchRun& search = context_.search;
    const bool searched = search.trace() && search.trace()->puzzle() == session.puzzle() &&
                          search.algorithm().name == step().algorithm;
    PupilProgress made{.puzzle = *session.puzzle(),
                       .path = session.timeline().path(),
                       .byPupil = session.byPupil(),
                       .position = session.timeline().position(),
                       .searchWatched = searched && search.position() == search.length(),
                       .leapt = leapAt_.has_value(),
                       .raceWatched =
                           race_ && race_->puzzle() == session.puzzle() && race_->over()};
    if (step().deed == LessonTask::OpenPanel)
        made.panelOpen = context_.panels.switchOf(toQt(step().control))->isChecked();
    if (step().deed == LessonTask::RedrawForBest && searched && search.outcome().solved()) {
        made.costFound = search.outcome().path.cost();
        if (const DistanceBounds best = session.optimalCost(); best.proven())
            made.bestCost = best.atMost;
    }
    return made;
}

void LessonRun::watch() {
    if (!isOpen() || finished() || settingUp_) return;
    if (step().writes()) return watchWriting();
    if (status_.done) return;
    watchForLeap();
    StepStatus now = checkTask(step(), progress());
    if (asking() || step().deed == LessonTask::Nothing || step().deed == LessonTask::FillTable)
        now = {.setback = status_.setback, .lost = now.lost}; // a wrong answer's hint stays
    if (std::exchange(status_, now) == now) return;
    if (now.done) noteDone();
    triedOnce_ = triedOnce_ || now.done || (!asking() && !now.setback.empty());
    keepSecrets();
    emit changed();
}

/// Every text that works is judged, even after one has passed. The editor itself speaks of a text
/// that does not work.
void LessonRun::watchWriting() {
    const PuzzlePtr puzzle = context_.session.puzzle();
    if (std::exchange(written_, puzzle) == puzzle) return;
    const bool lost = checkTask(step(), progress()).lost;
    const bool works =
        puzzle->isLoaded() && std::ranges::all_of(puzzle->faults(), &SourceFault::warning);
    if (lost || !works || asking() || prologOf(puzzle->setup()) == step().prolog) {
        judge_.cancel();
        status_ = {.lost = lost};
        review_ = {};
    } else {
        judge_.start([this, puzzle, task = step()](const Job::Worker& worker) {
            return std::bind_front(&LessonRun::hearReview, this, puzzle,
                                   judgeWriting(task, *puzzle, {worker.stop()}));
        });
    }
    emit changed();
}

void LessonRun::hearReview(const PuzzlePtr& puzzle, const Review& review) {
    judged_ = puzzle;
    review_ = review;
    status_ = {review.right && !revealed_};
    if (!review.right)
        status_.setback = tr("Not yet. %1 %2")
                              .arg(toQt(review.remark), toQt(step().hint))
                              .trimmed()
                              .toStdString();
    if (status_.done) noteDone();
    if (step().showsResult && context_.search.heuristic() == step().heuristic)
        context_.search.showEndWhenReady();
    emit changed();
}

/// In State space, a click on a far state walks there by a route that the computer chooses.
void LessonRun::watchForLeap() {
    const Timeline& timeline = context_.session.timeline();
    const int before = std::exchange(movesSeen_, timeline.position());
    const bool newMoves = std::exchange(revisionSeen_, timeline.revision()) != timeline.revision();
    if (!newMoves) return;
    if (leapAt_ && std::min(before, movesSeen_) <= *leapAt_) leapAt_.reset(); // it was taken back
    if (!leapAt_ && viewOnShow_ == "space" && timeline.length() > before + 1) leapAt_ = before;
}

void LessonRun::answer(const QString& typed) {
    if (typed.trimmed().isEmpty() || !asking()) return;
    if (!isFitPrediction(step(), typed.toStdString())) {
        status_.setback = (step().predicts ? tr("Type a number. It does not have to be right.")
                                           : tr("The answer is a number. Type it in digits."))
                              .toStdString();
        emit changed();
        return;
    }
    const bool right = isRightAnswer(step(), typed.toStdString());
    if (step().predicts) return predict({typed.simplified(), right});
    judge(right, step().hint);
}

void LessonRun::remindToAnswer() {
    if (!asking()) return;
    status_.setback = tr("Answer the question first. Until then, nothing moves.").toStdString();
    emit changed();
}

void LessonRun::choose(int choice) {
    if (!asking()) return;
    const LessonChoice& chosen = step().choices.at(choice);
    if (step().predicts) return predict({toQt(chosen.text), chosen.right});
    judge(chosen.right, step().hint);
}

std::optional<TableTask::Mistake> LessonRun::answer(const TableTask::Cells& typed) {
    if (revealed_) return {}; // the table is then only a copy
    auto mistake = step().table.firstMistake(typed);
    judge(!mistake, mistake ? mistake->why : "");
    return mistake;
}

void LessonRun::predict(const Prediction& prediction) {
    prediction_ = prediction;
    if (step().deed == LessonTask::Nothing) return judge(true, {});
    restartStep();
}

void LessonRun::reveal() {
    revealed_ = true;
    status_.setback.clear();
    if (step().writes()) {
        context_.session.openForLesson(step().model);
        context_.session.lockMap(false);
    }
    keepSecrets();
    setScene();
    if (step().deed == LessonTask::OpenPanel)
        context_.panels.switchOf(toQt(step().control))->setChecked(true);
    if (step().view == "search" && step().deed == LessonTask::Nothing)
        context_.search.seek(std::numeric_limits<int>::max());
    emit changed();
}

void LessonRun::judge(bool right, const std::string& hint) {
    const std::string viewBefore = viewWanted();
    status_ = {right};
    if (right && (viewWanted() != viewBefore || !step().laterView.empty())) setScene();
    if (!right && !record_.done.contains(number_) && record_.missed.insert(number_).second)
        complainIf(record_.store(path_));
    if (right)
        noteDone();
    else
        status_.setback =
            tr("Not quite. %1").arg(hint.empty() ? tr("Try again.") : toQt(hint)).toStdString();
    emit changed();
}

void LessonRun::noteDone() {
    if (record_.done.insert(number_).second) complainIf(record_.store(path_));
}

void LessonRun::complainIf(const QString& why) {
    if (!why.isEmpty()) context_.session.complain(why);
}

} // namespace statewalk::gui
