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
    judge_.cancel();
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
    record_ = {record_.tasks};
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
    if (now.deed == LessonTask::WatchSearch || now.deed == LessonTask::WatchRace) return "watch";
    if (now.deed != LessonTask::WatchSolution) return {};
    return now.puzzle->isGoal(context_.session.timeline().path().end()) ? "watch" : "solve";
}

void LessonRun::goTo(int number) {
    if (!isOpen() || number < 0 || number > std::ssize(lesson_.steps)) return;
    number_ = number;
    judge_.cancel();
    if (!finished()) {
        prediction_.reset();
        revealed_ = triedOnce_ = false;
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
    review_ = {};
    judge_.cancel();
    written_ = now.puzzle;
    afresh = afresh || context_.session.puzzle() != now.puzzle;
    if (afresh) context_.session.openForLesson(now.puzzle);
    keepSecrets();
    context_.session.lockMap(!now.redraws() && (!now.writes() || asking()));
    if (race_ && now.deed == LessonTask::WatchRace) race_->seek(0);
    if (now.deed == LessonTask::OpenPanel)
        connect(context_.panels.switchOf(toQt(now.control)), &QAction::toggled, this,
                &LessonRun::watch, Qt::UniqueConnection);
    movesSeen_ = context_.session.timeline().position();
    leapAt_.reset();
    const std::string heuristic = now.puzzle->heuristic(now.heuristic).name;
    SearchRun& search = context_.search;
    search.setStride(SearchRun::Stride::Expansion);
    search.setRules(now.rules);
    if (afresh || search.algorithm().name != now.algorithm || search.heuristic() != heuristic)
        search.setMethod(now.algorithm, heuristic);
    setScene();
    if (now.showsResult || now.redraws()) search.showEndWhenReady();
}

/// Between a prediction and the pupil's own try, no count or remark may give the answer away.
void LessonRun::keepSecrets() {
    const LessonTask deed = step().deed;
    const bool byHand = deed == LessonTask::MakeMoves || deed == LessonTask::Solve ||
                        deed == LessonTask::SolveShortest;
    context_.session.keepQuiet(step().predicts && byHand && !triedOnce_ && !revealed_ &&
                               context_.session.puzzle() == step().puzzle);
}

void LessonRun::setScene() {
    const bool alone = showsBoardAlone();
    if (alone) context_.showView("play"); // it does no work behind the board
    emit sceneChanged();
    if (!alone) context_.showView(toQt(viewWanted()));
    context_.panels.closeAll();
    emit sceneSet();
    if (playsByItself(step()) && !asking()) {
        context_.session.solve();
        context_.session.timeline().togglePlaying();
    }
    if (alone || (asking() && !step().laterView.empty())) return;
    for (const std::string& panel : step().panels)
        context_.panels.switchOf(toQt(panel))->setChecked(true);
}

} // namespace statewalk::gui
