#include "gui/teach/lesson_run.h"

#include "files/read_file.h"
#include "gui/widgets/controls.h"
#include "lessons/guided/read_lesson.h"
#include "puzzles/catalog.h"
#include "session/problems.h"
#include "text/input_error.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace statewalk::gui {
namespace {

/// The school's default goal must not change what a lesson means.
PuzzlePtr makeForLesson(const Setup& setup) {
    PuzzlePtr puzzle = makePuzzle(setup);
    if (const auto reason = whyTooLarge(*puzzle)) throw InputError(*reason);
    return puzzle;
}

} // namespace

LessonRun::LessonRun(ViewContext context) : context_(std::move(context)) {
    connect(&context_.session, &PlaySession::changed, this, &LessonRun::watch);
    connect(&context_.search, &SearchRun::changed, this, &LessonRun::watch);
}

void LessonRun::open(const QString& path) {
    pathBeingRead_ = path;
    reader_.start([this, path](const Job::Worker& worker) {
        return [this, path, lesson = readLesson(readFile(path), makeForLesson, {worker.stop()})] {
            if (!isOpen()) ownSearch_ = context_.search.config();
            path_ = path;
            lesson_ = lesson;
            done_.clear();
            goTo(0);
        };
    });
    emit changed();
}

void LessonRun::failToOpen(const QString& why) {
    emit changed();
    emit failed(tr("The lesson %1 cannot be opened.\n\n%2")
                    .arg(toQt(quotePath(QFileInfo(pathBeingRead_).fileName())), why));
}

void LessonRun::close() {
    reader_.cancel();
    const bool wasOpen = isOpen();
    lesson_ = {};
    context_.session.leaveLessonPuzzle();
    if (wasOpen) context_.search.setConfig(ownSearch_);
    emit stepChanged();
    emit changed();
}

void LessonRun::goTo(int number) {
    if (!isOpen() || number < 0 || number > std::ssize(lesson_.steps)) return;
    number_ = number;
    if (!finished()) setUp(step().startsAfresh);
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
    revealed_ = false;
    afresh = afresh || context_.session.puzzle() != now.puzzle;
    if (afresh) context_.session.openForLesson(now.puzzle);
    const std::string heuristic = now.puzzle->heuristic(now.heuristic).name;
    SearchRun& search = context_.search;
    search.setRules(now.rules);
    if (afresh || search.algorithm().name != now.algorithm || search.heuristic() != heuristic)
        search.setMethod(now.algorithm, heuristic);
    context_.showView(toQt(now.view));
}

void LessonRun::watch() {
    if (!isOpen() || finished() || settingUp_ || status_.done) return;
    const PlaySession& session = context_.session;
    const SearchRun& search = context_.search;
    const bool watched = search.trace() && search.position() == search.length() &&
                         search.algorithm().name == step().algorithm;
    StepStatus now = checkTask(step(), {*session.puzzle(), session.timeline().path(),
                                        session.byPupil(), session.timeline().position(), watched});
    if (step().deed == LessonTask::Nothing || step().deed == LessonTask::FillTable)
        now.setback = status_.setback; // a wrong answer's hint stays
    if (now.done) done_.insert(number_);
    if (std::exchange(status_, now) != now) emit changed();
}

void LessonRun::answer(const QString& typed) {
    if (!typed.trimmed().isEmpty()) judge(isRightAnswer(step(), typed.toStdString()), step().hint);
}

void LessonRun::choose(int choice) {
    judge(step().choices.at(choice).right, step().hint);
}

std::optional<TableTask::Mistake> LessonRun::answer(const TableTask::Cells& typed) {
    auto mistake = step().table.firstMistake(typed);
    if (!mistake) showTableOnMap();
    judge(!mistake, mistake ? mistake->why : "");
    return mistake;
}

void LessonRun::showTableOnMap() {
    context_.showView("search");
    context_.search.seek(step().table.cursor);
}

void LessonRun::reveal() {
    revealed_ = true;
    if (step().deed == LessonTask::FillTable) showTableOnMap();
    if (step().view == "search") context_.search.seek(std::numeric_limits<int>::max());
    emit changed();
}

void LessonRun::judge(bool right, const std::string& hint) {
    status_ = {right};
    if (right)
        done_.insert(number_);
    else
        status_.setback =
            tr("Not quite. %1").arg(hint.empty() ? tr("Try again.") : toQt(hint)).toStdString();
    emit changed();
}

} // namespace statewalk::gui
