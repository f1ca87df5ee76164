#include "driver.h"
#include "files/write_file.h"
#include "gui/frame/view_stack.h"
#include "gui/teach/lesson_board.h"
#include "gui/teach/lesson_chooser.h"
#include "gui/teach/lesson_panel.h"
#include "gui/teach/lesson_tile.h"
#include "gui/teach/pointer.h"
#include "gui/teach/progress_marks.h"
#include "gui/teach/table_to_fill.h"
#include "lessons/guided/built_in.h"
#include "lessons/guided/prolog_text.h"
#include "lessons/guided/stage_directions.h"
#include "puzzles/catalog.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>

using namespace statewalk;
using testing::Driver;

namespace {

gui::LessonRun& waitForLesson(Driver& app) {
    gui::LessonRun& run = app.window().lesson();
    if (!QTest::qWaitFor([&] { return !run.opening(); }, 60'000) || !run.isOpen())
        qFatal("the lesson did not open");
    return run;
}

gui::LessonRun& openLesson(Driver& app, int number, int page = 1) {
    app.window().lesson().open(builtInLessons().at(number - 1));
    waitForLesson(app).goTo(page - 1);
    QTest::qWait(1);
    return app.window().lesson();
}

gui::LessonChooser& openList(Driver& app) {
    app.clickButton("Lessons");
    auto* list = app.find<gui::LessonChooser>();
    if (!list || !QTest::qWaitFor([&] { return !list->loading(); }, 60'000))
        qFatal("the list did not open");
    return *list;
}

template <class Widget>
Widget* visible(Driver& app, const QString& name = {}) {
    for (Widget* widget : app.window().findChildren<Widget*>(name))
        if (widget->isVisible()) return widget;
    return nullptr;
}

gui::Remark reply(Driver& app) {
    const auto* notice = visible<gui::Notice>(app, "lessonNotice");
    return notice ? notice->remark() : gui::Remark();
}

QString pointedAt(Driver& app) {
    QTest::qWait(1);
    const auto* pointer = visible<gui::Pointer>(app);
    if (!pointer) return {};
    const QWidget* control = pointer->control();
    const QRect place(control->mapTo(&app.window(), QPoint()), control->size());
    return pointer->geometry().contains(place) ? control->property("text").toString() : "beside it";
}

void give(Driver& app, const LessonStep& step, bool right) {
    if (step.choices.empty())
        return app.type(QString::fromStdString(right ? step.answers[0] : "99999") + '\r');
    const std::string& text = std::ranges::find(step.choices, right, &LessonChoice::right)->text;
    for (auto* button : app.window().findChildren<QAbstractButton*>())
        if (button->isVisible() && button->accessibleName().toStdString() == text) button->click();
}

/// A wrong answer comes first. It passes only as a prediction.
void answer(Driver& app, const LessonStep& step) {
    const gui::LessonRun& run = app.window().lesson();
    QVERIFY2(step.showsResult ||
                 (!visible<gui::ViewStack>(app) && !app.find<QWidget>("spaceTab")->isEnabled()),
             step.title.c_str());
    give(app, step, false);
    if (step.predicts) return;
    QVERIFY(!run.status().done && run.status().setback.ends_with(step.hint) && !step.hint.empty());
    give(app, step, true);
}

/// The table as it is given must not count.
void fillInTable(Driver& app, const TableTask& task) {
    QVERIFY(!visible<gui::BoardView>(app));
    app.clickButton("Check");
    VERIFY_SAYS(reply(app).text, "is explored");
    visible<gui::TableToFill>(app)->fill(task.after);
    app.clickButton("Check");
}

/// Does what a drag of the flag does in the Search view.
void moveFlag(Driver& app, State place) {
    const PuzzlePtr maze = app.session().puzzle();
    app.session().openRedrawn(maze->between(maze->start(), place));
    app.settle();
}

/// Depth-first search goes there first.
State besideStart(const LessonStep& step) {
    return solve(*step.puzzle, {.algorithm = "dfs"}).path.stateAfter(1);
}

/// Replaces the text as a pupil does, and waits for the lesson's verdict.
void typeProlog(Driver& app, const std::string& text) {
    auto* editor = visible<QPlainTextEdit>(app, "prologText");
    QVERIFY(editor && editor->hasFocus() && !editor->isReadOnly());
    editor->selectAll();
    editor->insertPlainText(QString::fromStdString(text));
    QTRY_VERIFY_WITH_TIMEOUT(prologOf(app.session().puzzle()->setup()) == text &&
                                 !app.window().lesson().judging(),
                             60'000);
}

/// A text that differs only by a comment must not count.
void writeProlog(Driver& app, const LessonStep& step) {
    typeProlog(app, step.prolog + "% Done!\n");
    VERIFY_SAYS(reply(app).text, "Not yet");
    typeProlog(app, prologOf(step.model->setup()) + "% My own\n");
    QVERIFY(visible<QPlainTextEdit>(app, "prologText")->hasFocus());
    QCOMPARE(visible<QWidget>(app, "stateMeant") != nullptr, step.deed == LessonTask::Overestimate);
    app.find<QWidget>("lessonNext")->setFocus();
}

void perform(Driver& app, const LessonStep& step) {
    app.settle();
    switch (step.deed) {
    case LessonTask::Nothing: return;
    case LessonTask::Write:
    case LessonTask::Improve:
    case LessonTask::Overestimate: return writeProlog(app, step);
    case LessonTask::FillTable: return fillInTable(app, step.table);
    case LessonTask::Redraw:
    case LessonTask::RedrawForBest: return moveFlag(app, besideStart(step));
    case LessonTask::OpenPanel:
        QCOMPARE(pointedAt(app), "Rule and list");
        app.clickButton("Rule and list");
        QCOMPARE(pointedAt(app), "");
        return;
    case LessonTask::Mend: VERIFY_SAYS(pointedAt(app), "Swap"); return app.clickButton("Swap");
    case LessonTask::WatchRace:
        app.press("End");
        QTRY_VERIFY_WITH_TIMEOUT(app.window().lesson().status().done, 60'000);
        return;
    case LessonTask::WatchSearch: QCOMPARE(pointedAt(app), "Watch"); return app.press("End");
    case LessonTask::WatchSolution:
        if (playsByItself(step)) {
            QVERIFY(app.session().timeline().length() > 0 && !visible<gui::ViewStack>(app));
            return app.session().timeline().seek(app.session().timeline().length());
        }
        QCOMPARE(pointedAt(app), "Solve");
        app.press("Ctrl+Return");
        app.settle();
        QCOMPARE(pointedAt(app), "Watch");
        return app.press("End");
    case LessonTask::MakeMoves:
        for (int move = 0; move < step.movesWanted; ++move)
            app.session().play({step.puzzle->stepsFrom(app.session().state())[0].move});
        return;
    default:
        for (const Step& move : solve(*step.puzzle).path.steps)
            app.session().play({move.move});
    }
}

} // namespace

class GuidedLessonsTest : public QObject {
    Q_OBJECT
private slots:
    void everyLessonCanBeWalkedToItsTick() {
        Driver app({"queens"});
        QCOMPARE(builtInLessons().size(), 9);
        for (int lesson = 1; lesson <= 9; ++lesson) {
            const gui::LessonRun& run = openLesson(app, lesson);
            while (!run.finished()) {
                const LessonStep step = run.step();
                app.settle();
                QCoreApplication::processEvents();
                QVERIFY2(!run.status().done && !run.status().lost, step.title.c_str());
                QVERIFY2(app.window().minimumSizeHint().width() <= 1024, step.title.c_str());
                const auto* editor = visible<QPlainTextEdit>(app, "prologText");
                QCOMPARE(editor != nullptr, step.showsEditor);
                QVERIFY(!editor || editor->isReadOnly() == (run.asking() || !step.writes()));
                if (run.asking()) answer(app, step);
                perform(app, step);
                QVERIFY2(run.status().done || !step.checks(), step.title.c_str());
                app.press("Return");
                if (QTest::currentTestFailed()) return;
            }
            QVERIFY(run.record().complete() && reply(app).mood == gui::Remark::Mood::Good);
        }
    }

    void aPredictionComesFirstAndMayBeWrong() {
        Driver app({"tiles"});
        const gui::LessonRun& run = openLesson(app, 3, 2);
        app.type("lots\r");
        VERIFY_SAYS(reply(app).text, "Type a number");
        app.type("5\r");
        QVERIFY(!run.status().done && reply(app).text.isEmpty());
        app.settle();
        QCOMPARE(app.find<QLabel>("movesNeeded")->text(), "–");
        app.press("1; 3; 1; 2; 3; 2; 1; 3; 2; 1; 2; 3; 1; 3");
        QVERIFY(!app.session().keepsQuiet());
        VERIFY_SAYS(reply(app).text, "You predicted “5”. The answer is “7”.");
        QVERIFY(run.status().done && reply(app).mood == gui::Remark::Mood::Plain);
    }

    void onlyAChangeThatHelpsTheSearchCounts() {
        Driver app({"tiles"});
        gui::LessonRun& run = openLesson(app, 5, 3);
        app.settle();
        QVERIFY(run.asking() && visible<gui::ViewStack>(app) && app.session().mapLocked());
        run.goTo(4);
        app.settle();
        QVERIFY(!app.session().mapLocked());
        const Path detour = solve(*run.step().puzzle, {.algorithm = "dfs"}).path;
        const Path best = solve(*run.step().puzzle).path;
        moveFlag(app, best.stateAfter(best.length() - 1));
        QVERIFY(!run.status().done);
        VERIFY_SAYS(reply(app).text, "Not yet");
        moveFlag(app, detour.stateAfter(1));
        QVERIFY(run.status().done);
    }

    void theSummaryCountsFirstTries() {
        Driver app({"tiles"});
        gui::LessonRun& run = openLesson(app, 1, 2);
        app.type("abc\r"); // which is not a try
        give(app, run.step(), true);
        run.goTo(2);
        QTest::qWait(1);
        answer(app, run.step());
        auto* marks = app.find<gui::PageMarks>();
        QTest::mouseClick(marks, Qt::LeftButton, {}, {45, 10});
        QCOMPARE(run.number(), 1);
        QCOMPARE(app.find<QAbstractButton>("lessonNext")->text(), "Next");
        openLesson(app, 1, 7);
        VERIFY_SAYS(reply(app).text, "at the first try: 1 of 2");
    }

    void aLessonIsNotFooled() {
        Driver app({"tiles"});
        const gui::LessonRun& run = openLesson(app, 3);
        app.press("Ctrl+Return");
        app.settle();
        app.press("End");
        QVERIFY(!run.status().done && run.status().setback.starts_with("The computer"));
        app.clickButton("Try again");
        app.press("1; 3; 3; 2; 1; 3; 2; 3");
        QVERIFY(!run.status().done && run.status().setback.starts_with("Solved with 4 moves"));
        app.paste("[[],[1],[2]]");
        QVERIFY(run.status().lost);
        app.clickButton("Bring it back");
        app.press("1; 2; 1; 3; 2; 3");
        QVERIFY(run.status().done);
    }

    void oneClickOnTheGoalStateIsNotByHand() {
        Driver app({"tiles"});
        const gui::LessonRun& run = openLesson(app, 4, 2);
        std::vector<Move> moves;
        for (const Step& step : solve(*run.step().puzzle).path.steps)
            moves.push_back(step.move);
        app.session().play(moves); // as State space does for that click
        VERIFY_SAYS(reply(app).text, "one move at a time");
        app.press("Home");
        for (const Move move : moves)
            app.session().play({move});
        QVERIFY(run.status().done);
    }

    void aLessonBeginsWithNothingLeftOver() {
        Driver app({"hanoi"});
        app.press("Ctrl+T");
        app.find<QComboBox>("speed")->setCurrentIndex(0);
        app.showView("space");
        const QPointer<gui::View> used = &app.find<gui::ViewStack>()->current();
        gui::LessonRun& run = openLesson(app, 1, 4);
        QVERIFY(!used && !app.find<QAction>("terminal")->isChecked());
        QCOMPARE(app.find<QComboBox>("speed")->currentData(), 1.0);
        app.press("Ctrl+T");
        run.goTo(0);
        QVERIFY(!app.find<QAction>("terminal")->isChecked());
    }

    void aDrawingWaitsForTheAnswerAndEndsWithItsPage() {
        Driver app({"tiles"});
        gui::LessonRun& run = openLesson(app, 6, 2);
        const QAction* arrows = app.window().panels().switchOf("idea/manhattan");
        QVERIFY(!arrows->isChecked());
        app.type("5\r");
        QVERIFY(arrows->isChecked() && visible<gui::ViewStack>(app));
        run.goTo(2);
        QVERIFY(!arrows->isChecked());
    }

    void theListKeepsProgressAndTheTeachersLessons() {
        const QTemporaryDir home;
        const QString mine = home.filePath("mine.txt");
        writeFile(mine, "# Mine\n## One\n@puzzle hanoi\n@do move 1\n");
        writeFile(home.filePath("school.txt"), "# School\n## One\n@puzzle queens\n");
        writeFile(home.filePath("notes.txt"), "Not a lesson");
        {
            Driver app({"tiles"}, home.path());
            gui::LessonRun& run = openLesson(app, 1);
            perform(app, run.step());
            run.goTo(static_cast<int>(run.lesson().steps.size()));
            VERIFY_SAYS(reply(app).text, "1 of 6");
            QVERIFY(reply(app).mood == gui::Remark::Mood::Plain);
            run.open(mine);
            perform(app, waitForLesson(app).step());
        }
        Driver app({"tiles"}, home.path(), {.materials = home.path()});
        const auto tiles = openList(app).tiles();
        QCOMPARE(tiles.size(), 11U);
        VERIFY_SAYS(tiles[0]->accessibleDescription(), "1 of 6 done");
        VERIFY_SAYS(tiles[1]->accessibleDescription(), "Not started");
        QVERIFY(tiles[9]->accessibleName() == "Mine" && tiles[9]->record().complete());
        QTest::qWait(1);
        QTest::keyClick(tiles[1], Qt::Key_Down);
        QCOMPARE(tiles[0]->window()->focusWidget(), tiles[6]);
        QTest::keyClick(tiles[0], Qt::Key_Return);
        QCOMPARE(waitForLesson(app).number(), 1);
    }

    void openingALessonFromAWideViewKeepsTheWindowsWidth() {
        Driver app({"custom"});
        app.settle();
        app.showView("compare");
        const int width = app.window().width();
        openLesson(app, 8);
        QCOMPARE(app.window().width(), width);
    }

    void allTheLessonsFitTheList() {
        Driver app({"tiles"});
        app.window().resize(1024, 700);
        const gui::LessonChooser& list = openList(app);
        QTest::qWait(10);
        QCOMPARE(list.findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
    }

    void aRevealedModelAnswerIsShownButDoesNotCount() {
        Driver app({"tiles"});
        gui::LessonRun& run = openLesson(app, 9, 5);
        app.press("F5");
        app.find<QWidget>("lessonNext")->setFocus();
        app.press("PgDown");
        QTRY_VERIFY_WITH_TIMEOUT(run.revealed() && !run.judging(), 60'000);
        VERIFY_SAYS(app.find<QPlainTextEdit>("prologText")->toPlainText(), "N is 3 *");
        VERIFY_SAYS(reply(app).text, "The model answer: N is 3 *");
        QVERIFY(visible<QWidget>(app, "stateMeant") && run.stepsDone().empty());
        app.press("F5");
    }

    void aPageBeginsWithItsOwnTextWhateverWasTypedBefore() {
        Driver app({"tiles"});
        gui::LessonRun& run = openLesson(app, 8, 4);
        const auto* editor = app.find<QPlainTextEdit>("prologText");
        QCOMPARE(editor->textCursor().blockNumber(), run.step().lineToChange);
        app.type("\rbroken(");
        run.goTo(1);
        run.goTo(3);
        QCOMPARE(editor->toPlainText().toStdString(), run.step().prolog);
        run.close();
        QVERIFY(!editor->isVisible());
    }

    void withSolveOffThereIsNoWayIn() {
        Driver app({"tiles"}, {}, {.solve = false});
        QVERIFY(!app.find<QAbstractButton>("allLessons")->isEnabled());
        app.press("Ctrl+L");
        QVERIFY(!app.find<gui::LessonChooser>());
    }

    void aPresentedLessonLeavesThePictureItsRoom() {
        Driver app({"tiles"});
        app.press("F5");
        app.window().showNormal();
        app.window().resize(1024, 768);
        const auto* panel = app.find<gui::LessonPanel>();
        const auto expectRoom = [&](const std::string& page) {
            QTest::qWait(1);
            QTest::qWait(1);
            const QWidget* stage = visible<gui::ViewStack>(app);
            if (!stage) stage = visible<gui::LessonBoard>(app);
            QVERIFY2(app.window().size() == QSize(1024, 768) && panel->height() <= 110,
                     page.c_str());
            QVERIFY2(panel->findChild<QScrollArea*>()->verticalScrollBar()->maximum() == 0,
                     page.c_str());
            // Only a page that points at a button has the top row.
            if (!visible<QWidget>(app, "topRow") && !app.window().lesson().step().showsEditor)
                QVERIFY2(stage->width() * stage->height() >= 0.7 * 1024 * 768, page.c_str());
        };
        for (int lesson = 1; lesson <= 9; ++lesson)
            for (gui::LessonRun& run = openLesson(app, lesson); !run.finished();
                 run.goTo(run.number() + 1)) {
                expectRoom(run.step().title);
                if (!run.asking()) continue;
                give(app, run.step(), false);
                expectRoom(run.step().title + ", answered");
            }
        app.press("F5");
    }
};

QTEST_MAIN(GuidedLessonsTest)
#include "guided_lessons_test.moc"
