#include "gui/teach/lesson_run.h"

#include "files/read_file.h"
#include "gui/teach/lesson_shelf.h"
#include "gui/widgets/controls.h"
#include "lessons/guided/read_lesson.h"
#include "lessons/guided/stage_directions.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace statewalk::gui {

LessonRun::LessonRun(ViewContext context) : context_(std::move(context)) {
    connect(&context_.session, &PlaySession::changed, this, &LessonRun::watch);
    connect(&context_.search, &SearchRun::changed, this, &LessonRun::watch);
}

void LessonRun::open(const QString& path, From from) {
    pathBeingRead_ = path;
    reader_.start([this, path, from](const Job::Worker& worker) {
        return [this, path, from,
                lesson = readLesson(readFile(path), makeForLesson, {worker.stop()})] {
            begin(QFileInfo(path).absoluteFilePath(), lesson, from);
        };
    });
    emit changed();
}

void LessonRun::begin(const QString& path, const Lesson& lesson, From from) {
    if (!isOpen()) ownSearch_ = context_.search.config();
    emit opened();
    path_ = path;
    lesson_ = lesson;
    record_ = LessonRecord::load(path);
    const auto isTask = [this](int number) {
        return number >= 0 && number < std::ssize(lesson_.steps) && lesson_.steps[number].checks();
    };
    if (record_.tasks != lesson_.tasks() || !std::ranges::all_of(record_.done, isTask))
        record_ = {lesson_.tasks()}; // the lesson is new, or has been rewritten
    goTo(from == From::WhereLeft && !record_.done.empty() ? firstTaskLeft() : 0);
    if (!path.startsWith(':')) complainIf(rememberOwnLesson(path));
}

void LessonRun::failToOpen(const QString& why) {
    emit changed();
    emit failed(tr("The lesson %1 cannot be opened.\n\n%2")
                    .arg(toQt(quotePath(QFileInfo(pathBeingRead_).fileName())), why));
}

void LessonRun::close() {
    reader_.cancel();
    const bool wasOpen = isOpen();
    const bool hidViews = showsBoardAlone();
    lesson_ = {};
    context_.session.leaveLessonPuzzle();
    if (wasOpen) context_.search.setConfig(ownSearch_);
    emit sceneChanged();
    emit stepChanged();
    emit changed();
    if (hidViews) context_.showView("play"); // which takes the keyboard
}

void LessonRun::clearTicks() {
    record_.done.clear();
    emit changed();
}

int LessonRun::firstTaskLeft() const {
    for (int number = 0; number < std::ssize(lesson_.steps); ++number)
        if (lesson_.steps[number].checks() && !record_.done.contains(number)) return number;
    return 0;
}

bool LessonRun::asking() const {
    return !finished() && !step().question.empty() && !status_.done && !prediction_ && !revealed_;
}

std::string LessonRun::viewWanted() const {
    const LessonStep& now = step();
    if (now.deed == LessonTask::FillTable || (asking() && now.predicts))
        return std::string(boardAlone);
    return asking() || now.laterView.empty() ? now.view : now.laterView;
}

bool LessonRun::showsBoardAlone() const {
    if (!isOpen() || status_.lost) return false;
    // The last page must not answer a question that the pupil has skipped.
    const bool skipped = finished() && !step().question.empty() && !status_.done && !revealed_;
    return skipped || viewWanted() == boardAlone;
}

std::string LessonRun::controlMeant() const {
    if (!isOpen() || finished() || showsBoardAlone() || status_.lost) return {};
    const LessonStep& now = step();
    if (now.deed != LessonTask::Nothing && status_.done) return {};
    if (!now.control.empty()) return asking() ? "" : now.control;
    if (now.deed == LessonTask::WatchSearch) return "watch";
    if (now.deed != LessonTask::WatchSolution) return {};
    return now.puzzle->isGoal(context_.session.timeline().path().end()) ? "watch" : "solve";
}

void LessonRun::goTo(int number) {
    if (!isOpen() || number < 0 || number > std::ssize(lesson_.steps)) return;
    number_ = number;
    if (!finished()) {
        prediction_.reset();
        revealed_ = false;
        setUp(step().startsAfresh || !step().question.empty());
    }
    emit stepChanged();
    emit changed();
}

void LessonRun::restartStep() {
    setUp(true);
    emit changed();
}

void LessonRun::setUp(bool afresh) {
    const QScopedValueRollback guard(settingUp_, true);
    const LessonStep& now = step();
    status_ = {};
    afresh = afresh || context_.session.puzzle() != now.puzzle;
    if (afresh) context_.session.openForLesson(now.puzzle);
    movesSeen_ = context_.session.timeline().position();
    leapAt_.reset();
    const std::string heuristic = now.puzzle->heuristic(now.heuristic).name;
    SearchRun& search = context_.search;
    search.setStride(SearchRun::Stride::Expansion);
    search.setRules(now.rules);
    if (afresh || search.algorithm().name != now.algorithm || search.heuristic() != heuristic)
        search.setMethod(now.algorithm, heuristic);
    setScene();
}

void LessonRun::setScene() {
    const bool alone = showsBoardAlone();
    if (alone) context_.showView("play"); // it does no work behind the board
    emit sceneChanged();
    if (!alone) context_.showView(toQt(viewWanted()));
    context_.panels.closeAll();
    if (alone || (asking() && !step().laterView.empty())) return;
    for (const std::string& panel : step().panels)
        context_.panels.switchOf(toQt(panel))->setChecked(true);
}

void LessonRun::watch() {
    if (!isOpen() || finished() || settingUp_ || status_.done) return;
    watchForLeap();
    const PlaySession& session = context_.session;
    const SearchRun& search = context_.search;
    const bool watched = search.trace() && search.position() == search.length() &&
                         search.algorithm().name == step().algorithm;
    StepStatus now =
        checkTask(step(), {*session.puzzle(), session.timeline().path(), session.byPupil(),
                           session.timeline().position(), watched, leapAt_.has_value()});
    if (asking() || step().deed == LessonTask::Nothing || step().deed == LessonTask::FillTable)
        now = {.setback = status_.setback, .lost = now.lost}; // a wrong answer's hint stays
    if (std::exchange(status_, now) == now) return;
    if (now.done) noteDone();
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
    const bool right = isRightAnswer(step(), typed.toStdString());
    if (!step().predicts) return judge(right, step().hint);
    if (isFitPrediction(step(), typed.toStdString())) return predict({typed.simplified(), right});
    status_.setback = tr("Type a number. It does not have to be right.").toStdString();
    emit changed();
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
    setScene();
    if (step().view == "search" && step().deed == LessonTask::Nothing)
        context_.search.seek(std::numeric_limits<int>::max());
    emit changed();
}

void LessonRun::judge(bool right, const std::string& hint) {
    const std::string viewBefore = viewWanted();
    status_ = {right};
    if (right && (viewWanted() != viewBefore || !step().laterView.empty())) setScene();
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
