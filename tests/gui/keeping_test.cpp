// No way of leaving a puzzle, the editor or the program loses work.

#include "driver.h"
#include "files/read_file.h"
#include "files/store_preference.h"
#include "files/write_file.h"
#include "gui/edit/map_dialog.h"
#include "gui/teach/lesson_run.h"
#include "puzzles/catalog.h"
#include "support/size_limit.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QSettings>
#include <QStandardPaths>

using namespace statewalk;
using testing::Driver;

namespace {

constexpr auto drawnMaze = "S.#..\n..#..\n....G\n";

std::string mapOf(Driver& user) {
    return user.session().puzzle()->setup().source;
}

gui::MapDialog* typeInEditor(Driver& user, const QString& text) {
    user.clickButton("Edit");
    auto* dialog = user.find<gui::MapDialog>();
    if (!QTest::qWaitForWindowActive(dialog)) qFatal("the editor did not open");
    user.clickButton("As text");
    auto* box = dialog->findChild<QPlainTextEdit*>();
    box->selectAll();
    box->insertPlainText(text);
    return dialog;
}

void drawMaze(Driver& user) {
    typeInEditor(user, drawnMaze);
    user.clickButton("OK");
    user.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&user.window()));
}

void goToMaze(Driver& user) {
    QVERIFY(Job::waitForAll(60'000)); // the other puzzles come back in the background
    user.clickButton("Maze");
}

QList<QAction*> entriesOf(Driver& user, const QString& menuTitle) {
    for (QMenu* menu : user.window().findChildren<QMenu*>())
        if (menu->title().remove('&') == menuTitle) {
            emit menu->aboutToShow();
            return menu->actions();
        }
    qFatal("there is no such menu");
}

int countKept(Driver& user, WorkFile::Type type) {
    return static_cast<int>(
        std::ranges::count(user.lastState().folder().files(), type, &WorkFile::type));
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void theLastGameComesBack() {
        Driver user({"tiles"});
        QVERIFY(!user.lastState().record() && user.lastState().problem().isEmpty());
        for (const char* keys : {"Left", "Up", "Ctrl+Z"}) {
            user.press(keys);
            user.lastState().flush();
        }
        QCOMPARE(countKept(user, WorkFile::Type::Game), 1);
        QVERIFY(Driver({}, user.folder()).session().record().saved() ==
                user.session().record().saved());
    }

    void theLastGameOfRelease1ComesBack() {
        const QTemporaryDir home;
        QDir(home.path()).mkdir("work");
        const QString sample =
            STATEWALK_SOURCE_DIR "/tests/lessons/samples/version-1-graph.statewalk";
        QVERIFY(QFile::copy(sample, home.filePath("work/last.statewalk")));
        {
            Driver user({}, home.path());
            QCOMPARE(user.session().record().saved().moves, loadGame(sample).moves);
            user.clickButton("Tiles");
            user.window().close();
        }
        QCOMPARE(readFile(home.filePath("work/last.statewalk")), readFile(sample));
    }

    void aDamagedLastGameIsReportedAndLeftAlone() {
        const QTemporaryDir home;
        QDir(home.path()).mkdir("work");
        const QString path = home.filePath("work/last.statewalk");
        writeFile(path, "{ \"format\": ");
        Driver user({"tiles"}, home.path());
        VERIFY_SAYS(user.lastState().problem(), "damaged");
        user.window().close();
        QCOMPARE(readFile(path), "{ \"format\": ");
        QVERIFY(LastState(home.filePath("work")).record());
    }

    void closingTheEditorAsksFirst_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("byCloseBox");
        QTest::newRow("keep") << "Keep my changes" << false;
        QTest::newRow("discard") << "Throw them away" << true;
        QTest::newRow("go on") << "Go on drawing" << true;
    }

    void closingTheEditorAsksFirst() {
        QFETCH(QString, answer);
        QFETCH(bool, byCloseBox);
        Driver user({"maze"});
        const QPointer dialog = typeInEditor(user, drawnMaze);
        user.clickButton("Wall");
        user.lastState().flush();
        if (byCloseBox)
            dialog->close();
        else
            QTest::keyClick(dialog.data(), Qt::Key_Escape);
        QVERIFY(dialog->isVisible());
        user.clickButton(answer);
        QCoreApplication::processEvents();
        user.lastState().flush();
        QCOMPARE(dialog && dialog->isVisible(), answer == "Go on drawing");
        QCOMPARE(mapOf(user) == drawnMaze, answer == "Keep my changes");
        QCOMPARE(countKept(user, WorkFile::Type::Drawing), answer == "Throw them away" ? 0 : 1);
    }

    void anUnchangedDrawingClosesWithoutAQuestion() {
        Driver user({"graph"});
        user.clickButton("Edit");
        auto* dialog = user.find<gui::MapDialog>();
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(!dialog->isVisible());
    }

    void everyPuzzlesWorkComesBack() {
        Driver monday({"maze"});
        drawMaze(monday);
        monday.press("Down");
        monday.clickButton("Tiles");
        monday.window().close();
        Driver({"hanoi"}, monday.folder()).window().close();

        Driver friday({}, monday.folder());
        QCOMPARE(friday.session().puzzle()->kindName(), "hanoi");
        goToMaze(friday);
        QCOMPARE(mapOf(friday), drawnMaze);
        QCOMPARE(friday.state(), "(2,1)");
    }

    void aSecondWindowThatClosesLaterLosesNothing() {
        Driver idle({"maze"});
        idle.lastState().flush();
        Driver busy({}, idle.folder());
        drawMaze(busy);
        busy.window().close();
        idle.window().close();
        Driver next({}, idle.folder());
        QCOMPARE(mapOf(next), drawnMaze);
    }

    void twoWindowsOnOneGameBothKeepTheirMoves() {
        Driver before({"tiles"});
        before.press("Left");
        before.window().close();
        Driver one({}, before.folder());
        one.press("Left");
        Driver other({}, before.folder());
        other.press("Up");
        one.window().close();
        other.window().close();
        QStringList states;
        for (const WorkFile& file : one.lastState().folder().files()) {
            const PlayRecord record = PlayRecord::restored(loadGame(file.path));
            states << QString::fromStdString(record.puzzle->writeState(record.path.end()));
        }
        QVERIFY(one.state() != other.state());
        QVERIFY(states.contains(one.state()) && states.contains(other.state()));
    }

    void manyNewMazesDoNotPushADrawingOut() {
        Driver user({"maze"});
        drawMaze(user);
        for (int width = 2; width < 40; ++width) {
            user.session().open(
                makePuzzle({.kind = "maze", .source = "S" + std::string(width, '.') + "G\n"}));
            user.press("Right");
        }
        user.lastState().flush();
        QCOMPARE(countKept(user, WorkFile::Type::Game), 20);
        QAction* first = entriesOf(user, "Recent work").first();
        VERIFY_SAYS(first->text(), "Maze, drawn on");
        first->trigger();
        QTRY_COMPARE(mapOf(user), drawnMaze);
    }

    void aLessonsMazeDoesNotReplaceThePupils() {
        Driver user({"maze"});
        drawMaze(user);
        gui::LessonRun& lesson = user.window().lesson();
        lesson.open(":/lessons/5-breadth-and-depth.txt");
        QVERIFY(QTest::qWaitFor([&] { return lesson.isOpen(); }, 60'000));
        while (user.session().puzzle()->kindName() != "maze" && !lesson.finished())
            lesson.goTo(lesson.number() + 1);
        QCOMPARE(user.session().puzzle()->kindName(), "maze");
        QVERIFY(mapOf(user) != drawnMaze);
        user.lastState().flush();
        {
            Driver afterQuitting({}, user.folder());
            QCOMPARE(mapOf(afterQuitting), drawnMaze);
        }
        lesson.close();
        QCOMPARE(mapOf(user), drawnMaze);
    }

    /// The first window is never closed or flushed, as when its program is killed.
    void aDrawingIsKeptWhileItIsBeingMade() {
        Driver killed({"maze"});
        typeInEditor(killed, drawnMaze);
        killed.clickButton("Wall");
        QTRY_COMPARE(countKept(killed, WorkFile::Type::Drawing), 1);
        Driver next({}, killed.folder());
        QCOMPARE(mapOf(next), drawnMaze);
    }

    void halfTypedTextIsKeptToo() {
        const QString typed = "from,to,cost\nA,B,3\nB,";
        Driver killed({"graph"});
        typeInEditor(killed, typed);
        QTRY_COMPARE(countKept(killed, WorkFile::Type::Text), 1);
        Driver next({"tiles"}, killed.folder());
        VERIFY_SAYS(next.lastState().problem(), "Recent work");
        entriesOf(next, "Recent work").first()->trigger();
        auto* box = next.find<gui::MapDialog>()->findChild<QPlainTextEdit*>();
        QCOMPARE(box->toPlainText(), typed);
        box->moveCursor(QTextCursor::End);
        box->insertPlainText("C,4");
        next.clickButton("OK");
        VERIFY_SAYS(next.remark(), "3 nodes and 2 two-way edges");
    }

    void aFullDiskKeepsEveryOldFileAndSaysSo() {
        Driver user({"tiles"});
        const QString path = user.folder() + "/mine.statewalk";
        user.press("Left");
        user.window().files().saveTo(path);
        user.lastState().flush();
        const QString kept = user.lastState().folder().files().front().path;
        const QString preferences = QSettings().fileName();
        const std::vector before{readFile(path), readFile(kept), readFile(preferences)};
        QString remark;
        QString aboutPreferences;
        {
            const testing::SizeLimit fullDisk(0);
            user.press("Up");
            user.lastState().flush();
            remark = user.remark();
            user.press("Ctrl+S");
            aboutPreferences = storePreference("window/shade", 2);
        }
        VERIFY_SAYS(remark, "cannot be kept");
        VERIFY_SAYS(user.find<QMessageBox>()->text(), "mine.statewalk");
        VERIFY_SAYS(aboutPreferences, "cannot be kept");
        QVERIFY(before == (std::vector{readFile(path), readFile(kept), readFile(preferences)}));
    }

    void quittingAsksIfADrawingCouldNotBeKept() {
        const QTemporaryDir home;
        writeFile(home.filePath("work"), "a file, where the folder should be");
        Driver user({"maze"}, home.path());
        user.lastState().flush();
        drawMaze(user);
        QTRY_VERIFY(user.remark().contains("cannot be kept"));
        QVERIFY(!user.window().close());
        VERIFY_SAYS(user.find<QMessageBox>()->text(), "will be lost");
        user.clickButton("Quit anyway");
        QTRY_VERIFY(!user.window().isVisible());
    }

    void saveOpensInDocumentsAndThenWhereTheLastWas() {
        const QTemporaryDir home;
        qputenv("HOME", home.path().toLocal8Bit());
        qunsetenv("XDG_CONFIG_HOME");
        const QString documents =
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        QVERIFY(QDir().mkpath(documents) && QDir().mkpath(home.filePath("stick")));
        {
            Driver user({"tiles"}, home.path());
            user.press("Ctrl+S");
            auto* dialog = user.find<QFileDialog>();
            QCOMPARE(dialog->directory().path(), documents);
            emit dialog->fileSelected(home.filePath("stick/R&D.statewalk"));
        }
        Driver user({"hanoi"}, home.path());
        user.press("Ctrl+S");
        QCOMPARE(user.find<QFileDialog>()->directory().path(), home.filePath("stick"));
        QAction* recent = entriesOf(user, "Recent files").first();
        QCOMPARE(recent->text(), "R&&D.statewalk");
        recent->trigger();
        QTRY_COMPARE(user.session().puzzle()->kindName(), "tiles");
    }

    void undoForgetsTheOldestWhenItTakesTooMuchMemory() {
        Driver user({"hanoi"});
        PlayRecord large = user.session().record();
        const Step there = large.puzzle->stepsFrom(large.path.start).front();
        large.path.steps.assign(bytesForUndo / sizeof(Step) / 3, there);
        large.byPupil.resize(large.path.steps.size());
        UndoStack<int> stack;
        for (int number = 1; number <= 10; ++number)
            stack.push(number, estimateBytes(large));
        QCOMPARE(stack.pop(), 10);
        QCOMPARE(stack.pop(), 9);
        QVERIFY(stack.empty());
        stack.push(11, 2 * bytesForUndo);
        QCOMPARE(stack.pop(), 11);
    }

    void anExceptionInAJobBecomesAMessage() {
        QString said;
        Job job([&](const QString& why) { said = why; });
        job.start([](const Job::Worker&) -> Job::Finish { throw std::bad_alloc(); });
        QTRY_VERIFY(!job.running());
        VERIFY_SAYS(said, "enough memory");
        job.start([](const Job::Worker&) { return [] { throw std::out_of_range("too far"); }; });
        QTRY_VERIFY(!job.running());
        VERIFY_SAYS(said, "too far");
    }

    void aJobThatHangsIsNotWaitedFor() {
        QSemaphore share;
        {
            Job job([](const QString&) {});
            job.start([&](const Job::Worker&) {
                share.acquire();
                return [] {};
            });
        }
        QVERIFY(!Job::waitForAll(10));
        share.release();
        QVERIFY(Job::waitForAll(60'000));
    }
};

QTEST_MAIN(KeepingTest)
#include "keeping_test.moc"
