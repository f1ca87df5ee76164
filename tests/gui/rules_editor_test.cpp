// The Prolog editor beside the live puzzle, worked with the keys.

#include "driver.h"
#include "files/read_file.h"
#include "files/saved_game.h"
#include "gui/frame/editor_frame.h"
#include "gui/parts/play_board.h"
#include "gui/rules/fault_list.h"
#include "gui/rules/prolog_editor.h"
#include "gui/statespace/graph_view.h"
#include "gui/widgets/notice.h"
#include "session/problems.h"

#include "prolog/idle_engines.h"
#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QTextBlock>

using namespace statewalk;
using testing::Driver;

namespace {

const QString counting = "start(0).\ngoal(3).\nstep(up, N, M) :- N < 3, M is N + 1.\n";

Setup setupOf(const QString& rules) {
    return {.kind = "custom", .source = rules.toStdString()};
}

/// A pupil at the editor.
class Writer : public Driver {
public:
    explicit Writer(const Setup& setup, const QString& home = {}, const SiteSettings& site = {})
        : Driver(setup, home, site) {
        finishReading();
    }

    gui::PrologEditor& editor() { return *find<gui::PrologEditor>("prologText"); }
    gui::LiveRules& rules() { return window().editor().rules(); }
    QString text() { return editor().toPlainText(); }
    QString rulesOnShow() { return QString::fromStdString(session().puzzle()->setup().source); }
    QString status() { return find<gui::Notice>("prologStatus")->remark().text; }
    QString firstFault() {
        const auto* button = find<gui::FaultList>()->findChild<QAbstractButton*>();
        return button ? button->accessibleName() : QString();
    }

    void finishReading() {
        QVERIFY(QTest::qWaitFor(
            [this] {
                return !rules().busy() && !session().loading() && !window().files().reading();
            },
            20'000));
    }
    /// Types at the end of the text, and waits until Prolog has read it.
    void add(const QString& typed) {
        press("Ctrl+E; Ctrl+End");
        for (const QChar letter : typed)
            letter == '\n' ? press("Return") : type(letter);
        finishReading();
    }
};

} // namespace

class RulesEditorTest : public QObject {
    Q_OBJECT

private slots:
    void prologStartsOnlyWhenThePuzzleIsChosen() {
        const auto engines = [] {
            int count = 0;
            for (const QString& task : QDir("/proc/self/task").entryList({"[0-9]*"}))
                if (QFile file("/proc/self/task/" + task + "/children"); file.open(QFile::ReadOnly))
                    count += static_cast<int>(file.readAll().count(' '));
            return count;
        };
        if (!QFile::exists("/proc/thread-self/children")) QSKIP("/proc lists no children here");
        Writer user({"tiles"});
        user.settle();
        QCOMPARE(engines(), 0);
        user.clickButton("Your own");
        user.finishReading();
        QVERIFY(engines() > 0);
        QVERIFY(user.editor().isVisible());
        VERIFY_SAYS(user.status(), "16 states");
    }

    void theBoardAndTheTerminalTakeTurnsBesideTheEditor() {
        Writer user(setupOf(counting));
        const QWidget* board = user.find<gui::PlayBoard>();
        const auto trigger = [&](const char* action) { user.find<QAction>(action)->trigger(); };
        trigger("solve");
        QVERIFY(board->isVisible());
        trigger("terminal");
        QVERIFY(!board->isVisible());
        trigger("prologEditor");
        QVERIFY(board->isVisible());
        trigger("prologEditor");
        QVERIFY(board->isVisible() && !user.find<QAction>("terminal")->isChecked());
    }

    void theGraphAppearsAsRulesAreTypedFromNothing() {
        Writer user({"tiles"});
        user.press("Ctrl+N");
        QCOMPARE(user.text(), "");
        QTRY_VERIFY(user.firstFault().contains("no start yet"));
        QVERIFY(!user.find<gui::PrologEditor>("proposedLines")->isVisible());
        user.add(counting);
        QCOMPARE(user.text(), counting);
        QVERIFY(user.editor().hasFocus());
        VERIFY_SAYS(user.status(), "4 states");
        const auto* graph = user.find<gui::GraphView>();
        QTRY_VERIFY(graph->isVisible() && graph->spaceLayout() &&
                    graph->spaceLayout()->puzzle == user.session().puzzle());
        QCOMPARE(graph->places().size(), 4U);
        QCOMPARE(user.window().size(), QSize(1024, 700));
    }

    void aFaultWaitsForAPauseAndLeavesTheLastPuzzle() {
        Writer user(setupOf(counting));
        user.add("step(down, N, M) :- 1 <= N, M is N - 1.");
        QCOMPARE(user.rulesOnShow(), counting);
        QTRY_VERIFY(user.firstFault().startsWith("Line 4: Prolog writes"));
        VERIFY_SAYS(user.status(), "last rules that worked");

        const auto* list = user.find<gui::FaultList>();
        QTest::mouseClick(list->findChild<QAbstractButton*>(), Qt::LeftButton);
        user.press("Backspace; Backspace");
        user.type("=<");
        user.finishReading();
        QCOMPARE(user.firstFault(), "");
        VERIFY_SAYS(user.rulesOnShow(), "1 =< N");
    }

    void aFaultDoesNotCoverTheLineBeingTyped() {
        Writer user(setupOf(QString(60, '\n') + counting));
        user.add("oops(");
        QTRY_VERIFY(user.firstFault().startsWith("Line 64"));
        QTest::qWait(50); // for the layout
        QVERIFY(user.editor().viewport()->rect().contains(user.editor().cursorRect().center()));
    }

    void theWindowsShortcutsLeaveTypingAlone() {
        Writer user(setupOf(counting));
        user.session().play({user.session().puzzle()->stepsFrom(user.session().state())[0].move});
        user.add("% a, b. c");
        QApplication::clipboard()->setText("2");
        user.press("Ctrl+V; Ctrl+Return; Ctrl+Z; Ctrl+Z; Ctrl+Y; Home; Shift+End; Ctrl+C");
        user.finishReading();
        QCOMPARE(user.text(), counting + "% a, b. c2");
        QCOMPARE(QApplication::clipboard()->text(), "% a, b. c2");
        QCOMPARE(user.state(), "1");
        QCOMPARE(user.session().timeline().length(), 1);
        user.press("Tab");
        QVERIFY(!user.editor().hasFocus());
    }

    void aStretchOfTypingIsOneStepForUndo() {
        Writer user(setupOf(counting));
        for (const char* more : {"%", " one", " two"})
            user.add(more);
        user.session().undo();
        QCOMPARE(user.text(), counting);
        QVERIFY(!user.session().canUndo());
    }

    void brokenTextSurvivesAnotherPuzzleAnExampleAndARestart() {
        const QTemporaryDir home;
        const QString broken = counting + "step(down, ";
        {
            Writer user(setupOf(counting), home.path());
            user.add("step(down, ");
            user.clickButton("Maze");
            QVERIFY(!user.editor().isVisible());
            user.clickButton("Your own");
            QCOMPARE(user.text(), broken);
            user.trigger("Water jugs");
            user.finishReading();
            VERIFY_SAYS(user.text(), "jugs");
            user.session().undo();
            QCOMPARE(user.text(), broken);

            // A second window sees only the disk, as the next start does after a crash.
            user.lastState().flush();
            QTRY_COMPARE(user.window().editor().kept().files().size(), 1U);
            QCOMPARE(Writer({}, home.path()).text(), broken);
        }
        Writer user({}, home.path());
        QCOMPARE(user.text(), broken);
        QCOMPARE(user.rulesOnShow(), counting);
        QTRY_VERIFY(user.firstFault().startsWith("Line 4"));
    }

    void theSameExampleComesFreshAndTheTypingStaysInRecentWork() {
        Writer user({"custom"});
        const QString jugs = user.text();
        user.add("oops(");
        user.trigger("Water jugs");
        QCOMPARE(user.text(), jugs);
        VERIFY_SAYS(user.status(), "Recent work");
        QCOMPARE(user.window().editor().kept().flush(), "");
        emit user.find<QMenu>("recentWork")->aboutToShow();
        user.trigger("Rules that start at jugs(");
        QCOMPARE(user.text(), jugs + "oops(");
    }

    void aLessonsRulesLeaveThePupilsOwnAlone() {
        Writer user(setupOf(counting));
        user.add("mine(");
        user.session().openForLesson(makeForWindow({"custom"}));
        QVERIFY(!user.editor().isVisible());
        user.add("% in the lesson");
        QVERIFY(user.session().showsLessonPuzzle());
        VERIFY_SAYS(user.rulesOnShow(), "in the lesson");
        user.clickButton("Hide");
        user.clickButton("Editor");
        QVERIFY(user.editor().isVisible());
        user.session().leaveLessonPuzzle();
        QCOMPARE(user.text(), counting + "mine(");
    }

    void brokenTextIsSavedAsItStandsAndOpensAtItsFault() {
        Writer user(setupOf(counting));
        user.add("goal(2)");
        user.trigger("Save your Prolog");
        const QString path = user.folder() + "/mine.pl";
        auto* dialog = user.find<QFileDialog>();
        dialog->selectFile(path);
        static_cast<QDialog*>(dialog)->accept();
        QCOMPARE(readFile(path), (counting + "goal(2)").toStdString());

        Writer other({"tiles"});
        other.window().files().open(path);
        other.finishReading();
        QCOMPARE(other.text(), counting + "goal(2)");
        VERIFY_SAYS(other.firstFault(), "Line 4");
    }

    void editedRulesAreSavedUnderTheSameName() {
        Writer user(setupOf(counting));
        const QString path = user.folder() + "/mine.statewalk";
        user.window().files().saveTo(path);
        user.add("goal(2).\n");
        QCOMPARE(user.window().files().currentPath(), path);
        user.window().files().save();
        VERIFY_SAYS(QString::fromStdString(loadGame(path).setup.source), "goal(2).");
        user.clickButton("Hanoi");
        QCOMPARE(user.window().files().currentPath(), "");
    }

    void theChosenHeuristicSurvivesAVisitToAnotherPuzzle() {
        Writer user(setupOf(counting + "estimate(first, _, 0).\nestimate(second, _, 0).\n"));
        user.showView("search");
        user.window().search().setMethod("astar", "second");
        user.clickButton("Graph");
        user.clickButton("Your own");
        user.finishReading();
        QCOMPARE(user.window().search().heuristic(), "second");
    }

    void rulesThatLeadNowhereGetAWarning() {
        Writer user(setupOf("start(floor(0)).\ngoal(floor(1)).\nstep(up, flor(0), floor(1)).\n"));
        QCOMPARE(user.find<gui::Notice>("prologStatus")->remark().mood, gui::Remark::Mood::Warning);
    }

    void theEditorGivesWayWhileASearchIsPresented() {
        Writer user(setupOf(counting));
        user.showView("search");
        user.find<QAction>("present")->trigger();
        QVERIFY(!user.editor().isVisible());
        user.find<QAction>("present")->trigger();
        QVERIFY(user.editor().isVisible());
    }

    void theEditorGivesWayToTheTraceTable() {
        Writer user(setupOf(counting));
        user.showView("search");
        QVERIFY(user.editor().isVisible());
        user.window().panels().switchOf("search/table")->trigger();
        QVERIFY(!user.editor().isVisible());
        user.showView("play");
        QVERIFY(user.editor().isVisible());
        user.showView("search");
        QVERIFY(!user.editor().isVisible());
        user.press("F4");
        QVERIFY(user.editor().isVisible());
        user.window().panels().switchOf("search/table")->trigger(); // or it would be remembered
    }

    void addedClausesArePartOfTheText() {
        Writer user({.kind = "custom", .options = {{"with", "goal(3)\n"}}, .source = "start(0)."});
        QCOMPARE(user.text(), "start(0).\n\ngoal(3)\n");
        VERIFY_SAYS(user.firstFault(), "Line 3");
    }

    void proposedLinesAreAddedOnlyWhenAskedAndAsEdited() {
        const QString course = "start(0).\ngoal(2).\ns(N, M) :- N < 2, M is N + 1.\n";
        Writer user(setupOf(course));
        auto* proposed = user.find<gui::PrologEditor>("proposedLines");
        QVERIFY(proposed->isVisible());
        QCOMPARE(user.text(), course);
        QCoreApplication::processEvents();
        QCOMPARE(user.window().size(), QSize(1024, 700));
        proposed->setFocus();
        user.press("Ctrl+End");
        user.type(" % checked");
        user.clickButton("Add these lines");
        user.finishReading();
        QVERIFY(user.rulesOnShow().endsWith("% checked\n"));
        VERIFY_SAYS(user.status(), "3 states");
        QVERIFY(!proposed->isVisible());
    }

    void escapeStopsRulesThatNeverEnd() {
        Writer user(setupOf(counting));
        user.press("Ctrl+E; Ctrl+End");
        user.type("step(wait, _, _) :- repeat, fail.");
        QTRY_VERIFY(user.status().contains("Press Esc"));
        user.press("Esc");
        QVERIFY(!user.rules().busy());
        VERIFY_SAYS(user.status(), "stopped");
        QCOMPARE(user.rulesOnShow(), counting);
    }

    void escapeInTheEditorStopsWorkOnEndlessRules() {
        Writer user(setupOf("start(1). goal(0).\nstep(up, N, M) :- M is N + 1.\n"
                            "step(double, N, M) :- M is N * 2.\n"));
        for (const char* command : {"solve", "hint"}) {
            user.find<QAction>(command)->trigger();
            QVERIFY(user.session().solving());
            user.press("Ctrl+E; Esc");
            QVERIFY(user.editor().hasFocus() && !user.session().solving());
        }
        user.showView("search");
        QVERIFY(user.window().search().searching());
        user.press("Ctrl+E; Esc");
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().search().searching(), 2500);
        user.showView("space");
        user.press("Ctrl+E; Esc");
        QTRY_VERIFY(
            std::ranges::any_of(user.window().findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().contains("The counting stopped");
            }));
    }

    void aProgramForThePromptIsNotCalledFaulty() {
        Writer user(setupOf("greet :- hello(world).\n"));
        QCOMPARE(user.firstFault(), "");
        QVERIFY(!user.find<gui::PrologEditor>("proposedLines")->isVisible());
        VERIFY_SAYS(user.status(), "not a puzzle");
        QCOMPARE(
            std::ranges::count_if(user.window().findChildren<gui::Notice*>(), &QWidget::isVisible),
            1);
        user.clickButton("Run it at the prompt");
        QVERIFY(!user.board().isVisible());
        QCOMPARE(user.remark(), "");
    }

    void halfWrittenRulesAreNotOfferedToThePrompt() {
        Writer user({"tiles"});
        user.press("Ctrl+N");
        user.add("start(0).");
        QTRY_VERIFY(user.firstFault().contains("no goal yet"));
        QVERIFY(user.find<gui::Notice>("prologStatus")->remark().offers.empty());
    }

    void aLineOfTheExamplesFitsASmallWindow() {
        Writer user(setupOf(QString(52, '%') + QString(100, '\n') + counting));
        QTest::qWait(50); // for the layout
        QCOMPARE(user.editor().document()->firstBlock().layout()->lineCount(), 1);
    }

    void solveEndsAHalfMadeSelection() {
        Writer user(setupOf("start(at(1)). goal(at(3)).\nstep(one, at(1), at(2)).\n"
                            "step(two, at(1), at(3)).\n"));
        user.settle();
        const auto sprites = user.board().picture().sprites;
        user.clickSprite(std::ranges::find(sprites, "1", &Sprite::label)->id);
        QVERIFY(user.board().picture().sprites.size() > sprites.size()); // it has an outline
        user.clickButton("Solve");
        QCOMPARE(user.board().picture().sprites.size(), sprites.size());
    }

    void aFaultThatASearchMeetsIsMarked() {
        Writer user(
            setupOf("start(0).\ngoal(-1).\nstep(up, N, M) :- M is N + 1, 1 / (N - 5000) < 9."));
        user.showView("search");
        QTRY_VERIFY_WITH_TIMEOUT(user.firstFault().contains("Line 3: This divides by zero"),
                                 20'000);
    }

    void aHeuristicStartsFromATemplateAndKeepsTheGame() {
        Writer user({.kind = "tiles", .start = "081243765"});
        user.press("Left");
        const QString board = user.state();
        const auto hasMine = [&] {
            return std::ranges::count(user.session().puzzle()->heuristics(), "mine",
                                      &Heuristic::name) == 1;
        };
        user.trigger("Write your own &heuristic");
        user.finishReading();
        VERIFY_SAYS(user.text(), "estimate(mine");
        QVERIFY(hasMine());
        QCOMPARE(user.state(), board);

        user.press("Ctrl+End");
        user.type("estimate(more, _, _, 0)");
        const QString typed = user.text();
        QTRY_VERIFY(user.firstFault().contains("full stop"));
        VERIFY_SAYS(user.status(), "last heuristic that worked");
        QVERIFY(hasMine());
        user.clickButton("Hanoi");
        user.clickButton("Tiles");
        QVERIFY(!user.find<QAbstractButton>("prologEditor")->isVisible());
        user.showView("search");
        user.clickButton("Editor");
        QCOMPARE(user.text(), typed);
    }

    void theSearchTakesUpAHeuristicThatWasWrittenEarlier() {
        Writer user({"tiles"});
        user.trigger("Write your own &heuristic");
        user.finishReading();
        user.window().search().setMethod("astar", "manhattan");
        user.trigger("Write your own &heuristic");
        QCOMPARE(user.window().search().heuristic(), "mine");
    }

    void theTemplateIsAddedToRulesOnce() {
        Writer user(setupOf(counting));
        for (int time = 0; time < 2; ++time) {
            user.trigger("Write your own &heuristic");
            user.finishReading();
        }
        QVERIFY(user.rulesOnShow().startsWith(counting));
        QCOMPARE(user.rulesOnShow().count("This one is called mine"), 1);
    }

    void theEditorHidesAndComesBack() {
        Writer user(setupOf(counting));
        user.press("Ctrl+E");
        user.clickButton("Hide");
        QVERIFY(!user.editor().isVisible());
        QVERIFY(user.board().hasFocus());
        user.clickButton("Editor");
        QVERIFY(user.editor().hasFocus());
        const int usual = user.editor().fontMetrics().height();
        user.press("F5");
        QVERIFY(user.editor().isVisible() && user.editor().fontMetrics().height() > 1.3 * usual);
    }

    void withSolveOffNewRulesStayInPlay() {
        SiteSettings site;
        site.solve = false;
        Writer user({"tiles"}, {}, site);
        user.press("Ctrl+N");
        user.add(counting);
        QCOMPARE(user.rulesOnShow(), counting);
        QVERIFY(!user.find<gui::GraphView>());
    }

    void aDiskThatTakesNothingIsReportedBeforeQuitting() {
        Writer user(setupOf(counting));
        QDir().mkpath(user.folder() + "/work");
        QFile inTheWay(user.folder() + "/work/prolog");
        QVERIFY(inTheWay.open(QFile::WriteOnly));
        user.add("mine(");
        QVERIFY(!user.window().close());
        VERIFY_SAYS(user.find<QMessageBox>()->text(), "will be lost");
        VERIFY_SAYS(user.status(), "cannot be kept");
    }

    void withoutPrologThePaneSaysWhatToInstall() {
        QVERIFY(Job::waitForAll(5000));
        prolog::IdleEngines::all()->takeEmpty(); // the spare one of the tests above
        qputenv("STATEWALK_SWIPL", "/nonexistent");
        Writer user(setupOf(counting + "% never read"));
        VERIFY_SAYS(user.firstFault(), "SWI-Prolog");
        QCOMPARE(user.text(), counting + "% never read");
    }
};

QTEST_MAIN(RulesEditorTest)
#include "rules_editor_test.moc"
