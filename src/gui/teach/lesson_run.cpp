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

LessonRun::LessonRun(Workbench bench) : bench_(std::move(bench)) {
    connect(&bench_.game, &Game::changed, this, &LessonRun::watch);
    connect(&bench_.search, &SearchRun::changed, this, &LessonRun::watch);
}

void LessonRun::open(const QString& path) {
    bench_.actions.terminal->setChecked(false); // the panel needs its room
    pathBeingRead_ = path;
    reader_.start([this, path](const Job::Worker& worker) {
        return [this, path, lesson = readLesson(readFile(path), makeForLesson, {worker.stop()})] {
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
    lesson_ = {};
    bench_.game.leaveLessonPuzzle();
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
    standing_ = {};
    revealed_ = false;
    afresh = afresh || bench_.game.puzzle() != now.puzzle;
    if (afresh) bench_.game.openForLesson(now.puzzle);
    const std::string heuristic = now.puzzle->heuristic(now.heuristic).name;
    SearchRun& search = bench_.search;
    search.setRules({});
    if (afresh || search.algorithm().name != now.algorithm || search.heuristic() != heuristic)
        search.setMethod(now.algorithm, heuristic);
    bench_.showView(toQt(now.view));
}

void LessonRun::watch() {
    if (!isOpen() || finished() || settingUp_ || standing_.done) return;
    const Game& game = bench_.game;
    const SearchRun& search = bench_.search;
    const bool watched = search.trace() && search.position() == search.length() &&
                         search.algorithm().name == step().algorithm;
    Standing now = checkDeed(step(), {*game.puzzle(), game.timeline().path(), game.byPupil(),
                                      game.timeline().position(), watched});
    if (step().deed == Deed::Nothing)
        now.setback = standing_.setback; // a wrong answer's hint stays
    if (now.done) done_.insert(number_);
    if (std::exchange(standing_, now) != now) emit changed();
}

void LessonRun::answer(const QString& typed) {
    if (!typed.trimmed().isEmpty()) judge(isRightAnswer(step(), typed.toStdString()));
}

void LessonRun::choose(int choice) {
    judge(step().choices.at(choice).right);
}

void LessonRun::reveal() {
    revealed_ = true;
    if (step().view == "search") bench_.search.seek(std::numeric_limits<int>::max());
    emit changed();
}

void LessonRun::judge(bool right) {
    standing_ = {right};
    if (right)
        done_.insert(number_);
    else
        standing_.setback = tr("Not quite. %1")
                                .arg(step().hint.empty() ? tr("Try again.") : toQt(step().hint))
                                .toStdString();
    emit changed();
}

} // namespace statewalk::gui
