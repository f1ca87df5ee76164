// A puzzle that is written in Prolog works in every view, and the window never waits for it.

#include "driver.h"
#include "gui/compare/compare_view.h"
#include "gui/compare/page.h"
#include "gui/frame/view_stack.h"
#include "gui/statespace/graph_view.h"
#include "gui/statespace/move_table.h"
#include "gui/statespace/state_space_view.h"
#include "gui/teach/marking_dialog.h"
#include "gui/teach/progress_notice.h"
#include "gui/teach/worksheet_dialog.h"
#include "gui/widgets/notice.h"
#include "puzzles/catalog.h"
#include "session/problems.h"

#include <QPlainTextEdit>

#include <QHeaderView>
#include <thread>

using namespace statewalk;
using testing::Driver;

namespace {

const std::string countToFive = "start(0). goal(5).\n"
                                "step(one, A, B) :- A < 5, B is A + 1.\n"
                                "step(two, A, B) :- A < 4, B is A + 2.\n";
const std::string endless = "start([]). goal(never).\n"
                            "step(left, A, [l|A]).\nstep(right, A, [r|A]).\n";
/// The first look at these rules ends long before it gets to the state 5000.
const std::string farAway = "start(0). goal(-1).\nstep(on, A, B) :- A < 5000, B is A + 1.\n";

/// Rules that were loaded before come back at once, so each test has a text of its own.
Setup rules(const std::string& text) {
    return {.kind = "custom", .source = text + "% " + QTest::currentTestFunction() + '\n'};
}

PuzzlePtr madeElsewhere(const Setup& setup) {
    PuzzlePtr puzzle;
    std::jthread([&] { puzzle = makeForWindow(setup); }).join();
    return puzzle;
}

class Author : public Driver {
public:
    using Driver::Driver;

    void load() {
        QVERIFY(QTest::qWaitFor([this] { return !session().waitsForProlog(); }, 60'000));
    }

    void move(const std::string& name) {
        load();
        session().play(session().puzzle()->readMoves(name));
    }

    /// The view's own words, and not the editor's.
    QString viewSays() {
        for (const auto* notice : find<gui::ViewStack>()->findChildren<gui::Notice*>())
            if (notice->isVisible()) return notice->remark().text;
        return {};
    }

    gui::StateSpaceView& space() { return *find<gui::StateSpaceView>(); }

    void count() {
        load();
        showView("space");
        QVERIFY(QTest::qWaitFor([this] { return !space().counting(); }, 60'000));
    }

    gui::CompareView& compare() { return *find<gui::CompareView>(); }

    void openEveryView() {
        count();
        showView("search");
        settle();
        window().search().seek(window().search().length());
        window().grab();
        showView("compare");
        QVERIFY(QTest::qWaitFor([this] { return !compare().race().waiting(); }, 60'000));
        compare().race().seek(compare().race().length());
        window().grab();
        for (const char* page : {"Table", "Experiment", "Heuristic check"}) {
            clickButton(page);
            QVERIFY(QTest::qWaitFor([this] { return !compare().page()->running(); }, 60'000));
            window().grab();
        }
        showView("play");
    }
};

} // namespace

class OwnRulesTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { qunsetenv("STATEWALK_SWIPL"); }

    // It comes first, while there is no Prolog that could be used again.
    void withoutPrologTheGameIsKept() {
        qputenv("STATEWALK_SWIPL", "/nonexistent");
        Author user({.kind = "hanoi"});
        user.session().open(PlayRecord::restored(
            {.setup = rules(countToFive), .byPupil = {true}, .step = 1, .moveNames = {"two"}}));
        user.openEveryView();
        QCOMPARE(user.viewSays(), ""); // the editor says it
        user.clickButton("Hide");
        VERIFY_SAYS(user.viewSays(), "install");
        QCOMPARE(user.label("movesNeeded"), "–");
        QVERIFY(user.session().record().saved().moveNames == std::vector<std::string>{"two"});

        qunsetenv("STATEWALK_SWIPL");
        user.session().restart();
        user.load();
        QCOMPARE(user.state(), "2");
    }

    void rulesLoadWithNoStepForUndo() {
        Author user(rules(countToFive));
        QVERIFY(!user.session().puzzle()->isLoaded());
        QVERIFY(!user.session().canSolve());
        user.load();
        user.settle();
        QVERIFY(!user.session().canUndo());
        QCOMPARE(user.label("movesNeeded"), "3");
    }

    // Had this thread waited, the rule would have met its time limit before Esc was pressed.
    void theWindowGoesOnWhileARuleRunsAway() {
        Author user(rules(farAway + "step(stay, 5000, B) :- repeat, B = 1, fail.\n"));
        user.load();
        std::optional<State> last;
        std::jthread([&, puzzle = user.session().puzzle()] {
            last = puzzle->follow(std::vector(5000, puzzle->readMoves("on").front())).end();
        }).join();
        user.session().open(user.session().puzzle()->startingAt(last.value_or(State())));
        QVERIFY(user.session().waitsForProlog());
        QVERIFY(user.session().whyNoMoves().isEmpty());
        user.press("Esc");
        QVERIFY(!user.session().waitsForProlog());
        VERIFY_SAYS(user.viewSays(), "Prolog was stopped");
        QCOMPARE(user.label("movesNeeded"), "…");
    }

    void aMistakenStartKeepsTheOldPuzzle() {
        Author user(rules(countToFive));
        user.move("two");
        user.session().open(withStartText(*user.session().puzzle(), "f(("));
        user.load();
        QCOMPARE(user.state(), "2");
        VERIFY_SAYS(user.viewSays(), "The start cannot be read");
    }

    void revisionsKeepLegalMovesAndUndoAsOne() {
        Author user(rules(countToFive));
        user.move("one");
        user.move("two");
        const PuzzlePtr first = user.session().puzzle();
        user.session().revise(madeElsewhere(rules("step(back, 3, 0).\n" + countToFive)));
        QCOMPARE(user.state(), "3");
        user.session().revise(
            madeElsewhere(rules("start(0). goal(9).\nstep(one, A, B) :- A < 9, B is A + 3.\n")));
        QCOMPARE(user.session().timeline().length(), 1);
        user.session().undo();
        user.session().undo();
        QCOMPARE(user.session().puzzle(), first);
    }

    void aKeptGameWaitsUntilItIsWanted() {
        const QTemporaryDir home;
        const Setup setup = rules(endless);
        const std::vector<std::string> names(14, "right"); // far beyond the first look
        const QString kept = WorkFolder(home.path() + "/work")
                                 .add({.setup = setup,
                                       .byPupil = std::vector(14, true),
                                       .step = 13,
                                       .moveNames = names},
                                      WorkFile::Type::Game, {});
        {
            Author user({.kind = "hanoi"}, home.path());
            QVERIFY(Job::waitForAll(60'000));
            QCoreApplication::processEvents();
            QVERIFY(!makeForWindow(setup)->isLoaded());
            QVERIFY(QFile::exists(kept));
            user.session().switchTo(findKind("custom"));
            user.lastState().finish(); // while it is still loading
        }
        Author user({}, home.path());
        user.load();
        QCOMPARE(user.session().timeline().position(), 13);
        QVERIFY(user.session().record().saved().moveNames == names);
    }

    void aGameWithBrokenRulesOpensAndIsMended() {
        Author user({.kind = "hanoi"});
        const QString path = user.folder() + "/broken.statewalk";
        saveGame({.setup = rules(countToFive + "step(\n"),
                  .byPupil = {true, true},
                  .step = 2,
                  .moveNames = {"two", "one"}},
                 path);
        user.window().files().open(path);
        QTRY_COMPARE(user.session().puzzle()->kindName(), "custom");
        QVERIFY(!user.session().playable());
        user.session().revise(madeElsewhere(rules(countToFive)));
        QCOMPARE(user.state(), "3");
    }

    void theRuleStandsBesideItsList() {
        Author user({.kind = "custom"});
        user.count();
        user.clickButton("Rule and list");
        QCOMPARE(user.label("spaceSize"), "16 states");
        VERIFY_SAYS(user.find<QPlainTextEdit>("ruleAsCode")->toPlainText(), "step(fill(");
        QCOMPARE(user.find<gui::MoveTable>()->model()->rowCount(), 58);
        const auto& places = user.space().spaceLayout()->places;
        QCOMPARE(std::ranges::max(places, {}, &QPointF::y).y(), 7.0);
    }

    void theListGetsTheRoomBesideTheEditor() {
        Author user({.kind = "custom"});
        user.window().resize(1024, 740);
        user.count();
        QTRY_VERIFY(!user.find<QAction>("spaceBoard")->isChecked());
        user.clickButton("Rule and list");
        const auto* list = user.find<gui::MoveTable>();
        QTRY_VERIFY(list->viewport()->height() >= 15 * list->rowHeight(0));
        QVERIFY(list->width() > 0.9 * user.space().width());
        QVERIFY(list->horizontalHeader()->length() <= list->viewport()->width());
        QVERIFY(!user.find<QPlainTextEdit>("ruleAsCode")->isVisible());

        user.clickButton("Hide");
        QTRY_VERIFY(user.find<gui::GraphView>()->isVisible());
        QVERIFY(user.find<QPlainTextEdit>("ruleAsCode")->isVisible());
    }

    void aTreeOfDotsHasItsSolutionUnderIt() {
        Author user({.kind = "custom"});
        user.window().resize(1024, 740);
        user.load();
        user.showView("search");
        user.settle();
        user.window().search().seek(user.window().search().length());
        QTRY_VERIFY(user.find<QWidget>("solutionBoards")->isVisible());
        VERIFY_SAYS(user.find<QWidget>("searchLegend")->accessibleName(), "Click a dot");
    }

    void onlyTheEditorTellsOfUnfinishedRules() {
        Author user(rules("start(0).\n"));
        user.count();
        QCOMPARE(user.label("spaceSize"), "");
        VERIFY_SAYS(user.label("spaceToCome"), "as you type");
        user.clickButton("Hide");
        VERIFY_SAYS(user.label("spaceSentence"), "no goal");
    }

    void thePictureStaysWhileRulesAreRevised() {
        Author user(rules(countToFive));
        user.count();
        user.session().revise(madeElsewhere(rules(countToFive + "step(on, 5, 6).\n")));
        QVERIFY(user.find<gui::GraphView>()->isVisible());
        QCOMPARE(user.label("spaceSize"), "6 states");
        user.count();
        QCOMPARE(user.label("spaceSize"), "7 states");
    }

    void anEndlessSpaceSaysSoAtOnce() {
        Author user(rules(endless));
        user.load();
        user.showView("space");
        QCOMPARE(user.label("spaceSize"), "Many states");
        VERIFY_SAYS(user.label("spaceSentence"), "may have no end");
        user.press("Esc");
        QVERIFY(!user.space().counting());
        VERIFY_SAYS(user.label("spaceSentence"), "The counting stopped");

        user.showView("compare");
        user.press("Esc");
        VERIFY_SAYS(user.compare().race().trouble(), "cancelled");
    }

    void aFarFaultBecomesAMessage() {
        Author user(rules(farAway + "step(oops, 2500, B) :- B is 1 / 0.\n"));
        user.count();
        VERIFY_SAYS(user.label("spaceSentence"), "Line 3");
        user.showView("search");
        user.settle();
        user.window().search().showEndWhenReady();
        VERIFY_SAYS(user.viewSays(), "Line 3");
        user.showView("compare");
        QTRY_VERIFY(user.compare().race().trouble().contains("Line 3"));
    }

    void worksheetsAreMadeAndGamesAreMarked() {
        Author user(rules(countToFive));
        for (const char* name : {"two", "two", "one"})
            user.move(name);
        const QDir folder(user.folder());
        QVERIFY(folder.mkdir("class"));
        saveGame(user.session().record().saved(), folder.filePath("class/pupil.statewalk"));

        user.find<QAction>("worksheet")->trigger();
        auto* worksheet = user.find<gui::WorksheetDialog>();
        worksheet->saveAs(folder.filePath("week.pdf"));
        auto* progress = worksheet->findChild<gui::ProgressNotice*>();
        QTRY_VERIFY_WITH_TIMEOUT(!progress->running(), 60'000);
        VERIFY_SAYS(progress->remark().text, "Saved week.pdf");
        worksheet->reject();

        user.find<QAction>("mark")->trigger();
        auto* marking = user.find<gui::MarkingDialog>();
        marking->markPath(folder.filePath("class"));
        QTRY_COMPARE_WITH_TIMEOUT(marking->marks().rows.size(), 1U, 60'000);
        QCOMPARE(marking->marks().rows[0][2].text, "Shortest");
    }

    void everyViewOpens_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const std::string& text, const char* says) {
            QTest::newRow(name) << text << QString(says);
        };
        row("start is a goal", "start(0). goal(0).\nstep(on, 0, 1).\n", "is a goal already");
        row("no solution", "start(0). goal(2).\nstep(on, 0, 1).\n", "No moves lead");
        row("no moves", "start(0). goal(2).\nstep(on, 1, 2).\n", "allow no move");
        row("broken", "start(0). goal(2).\nstep(on, 0, 2\n", "Line 2");
        row("costs, an estimate and a rule for the goal",
            "start(0). goal(N) :- N > 1.\nstep(on, 0, 1, 2).\nstep(on, 1, 2, 3).\n"
            "step(jump, 0, 3, 9).\nestimate(wild, _, 7).\n",
            "Click");
    }
    void everyViewOpens() {
        QFETCH(const std::string, text);
        QFETCH(const QString, says);
        Author user(rules(text));
        user.openEveryView();
        user.clickButton("Hide");
        VERIFY_SAYS(user.viewSays(), says);
    }
};

QTEST_MAIN(OwnRulesTest)
#include "own_rules_test.moc"
