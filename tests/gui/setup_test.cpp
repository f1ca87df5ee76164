#include "driver.h"
#include "files/read_file.h"
#include "gui/edit/edit_dialog.h"
#include "gui/widgets/notice.h"
#include "puzzles/catalog.h"
#include "search/solve.h"
#include "session/launch.h"
#include "text/input_error.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace statewalk;
using testing::Driver;

namespace {

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

} // namespace

class SetupTest : public QObject {
    Q_OBJECT

private slots:

    void aSchoolCanTurnHelpOff() {
        Driver user({"tiles", "283164705"}, {}, {.solve = false, .hint = false});
        user.press("Ctrl+H; Ctrl+Return; Ctrl+2; Left");
        user.settle();
        QCOMPARE(user.session().hintsTaken(), 0);
        QCOMPARE(user.session().timeline().length(), 1);
        QCOMPARE(user.label("movesNeeded"), "–");
        QVERIFY(!user.session().hintEngine().firstWastedMove());
        QVERIFY(!user.find<QAbstractButton>("searchTab")->isEnabled());
    }

    void theChosenSearchIsKeptInAFileAndUntilTheNextStart() {
        const QTemporaryDir home;
        const QString path = home.filePath("exam.statewalk");
        const auto chosenIn = [](Driver& user) {
            return user.window().search().config().settings();
        };
        const std::map<std::string, std::string> chosen{
            {"algorithm", "dijkstra"}, {"course", "mit"}, {"heuristic", "blocking"}};
        {
            Driver user({"hanoi"}, home.path());
            user.showView("search");
            user.choose("algorithm", "Dijkstra");
            user.clickButton("Options");
            user.choose("course", "MIT 6.034");
            QApplication::activePopupWidget()->close();
            user.window().files().saveTo(path);
            user.window().close();
        }
        Driver nextDay({}, home.path());
        QCOMPARE(chosenIn(nextDay), chosen);
        Driver colleague({"tiles"});
        colleague.window().files().open(path);
        QTRY_COMPARE(chosenIn(colleague), chosen);
    }

    void aSchoolsCourseAndAlgorithmHoldForEveryPuzzle() {
        Driver user({"tiles"}, {}, {.search = {.algorithm = "bfs", .rules = {.course = "aima"}}});
        user.clickButton("Hanoi");
        user.showView("search");
        user.settle();
        QCOMPARE(user.window().search().trace()->algorithm().name, "bfs");
        QVERIFY(user.window().search().trace()->rules().testOnGeneration);
    }

    void aSavedSolutionStaysHiddenWhileSolveIsOff() {
        Driver user({"tiles"});
        const QString path = user.folder() + "/solved.statewalk";
        user.press("Left; Ctrl+Return");
        user.settle();
        user.press("End");
        user.window().files().saveTo(path);
        Driver pupil({"tiles"}, {}, {.solve = false});
        pupil.window().files().open(path);
        QTRY_COMPARE(pupil.session().timeline().length(), 1);
        QCOMPARE(pupil.state(), "8/0/1/2/4/3/7/6/5");
        QCOMPARE(pupil.window().files().currentPath(), ""); // or Save would lose the rest
    }

    void aPupilNeverSavesOverTheClassFile() {
        Driver user({"tiles"});
        const QString path = user.folder() + "/class.statewalk";
        user.window().files().saveTo(path);
        const std::string before = readFile(path);
        user.clickButton("Hanoi");
        user.window().files().openCopy(path);
        QTRY_COMPARE(user.session().puzzle()->kindName(), "tiles");
        user.press("Left; Ctrl+S");
        QCOMPARE(readFile(path), before);
        QVERIFY(user.find<QFileDialog>());
    }

    void theSchoolsPuzzleIsKeptOnlyOncePlayed() {
        for (const bool played : {false, true}) {
            Driver user({"hanoi"});
            user.lastState().passOverNextPuzzle();
            user.session().open(makePuzzle({"tiles", "081243765"}));
            if (played) user.press("Left");
            user.window().close();
            QCOMPARE(Driver({}, user.folder()).session().puzzle()->kindName(),
                     played ? "tiles" : "hanoi");
        }
    }

    void aSchoolCanChooseThePuzzleAndTheGoal() {
        const SiteSettings site{.opening = {"tiles", "123456708"}, .goal = "blank-last"};
        QCOMPARE(Launch::ofSite(site).puzzle->setup().goal, "1/2/3/4/5/6/7/8/0");
        Driver user({"hanoi"}, {}, site);
        user.clickButton("Tiles");
        QCOMPARE(user.session().puzzle()->setup().goal, "1/2/3/4/5/6/7/8/0");
        QVERIFY(!user.session().puzzle()->obstacle());
    }

    void anImpossibleGoalOffersAWayOut() {
        Driver user({"tiles"});
        QMenu* goals = user.find<QPushButton>("changeGoal")->menu();
        emit goals->aboutToShow();
        QCOMPARE(goals->actions().at(1)->text(), "In rows, gap last");
        goals->actions().at(1)->trigger();
        QCOMPARE(user.remark(), "Sliding can never solve this board.");
        QTRY_COMPARE(user.label("movesNeeded"), "Impossible");
        user.clickButton("Why?");
        VERIFY_SAYS(user.remark(), "parity");
        user.clickButton("Swap");
        QVERIFY(user.state() != "0/8/1/2/4/3/7/6/5" && !user.session().puzzle()->obstacle());
        user.press("Ctrl+Z");
        user.clickButton("Use the goal “In a spiral”");
        user.settle();
        QCOMPARE(user.label("movesNeeded"), "8");
    }

    void aBadPasteChangesNothing() {
        Driver user({"tiles"});
        user.press("Left");
        user.paste("1 2 3 4 7 6 7 8 0");
        VERIFY_SAYS(user.remark(), "7 appears twice");
        QCOMPARE(user.state(), "8/0/1/2/4/3/7/6/5");
        user.paste("[[1,3],[],[2]]");
        VERIFY_SAYS(user.remark(), "a start for Hanoi");
        user.clickButton("Hanoi");
        user.paste("[[1,2,3,4,5,6,7,8,9,10,11,12,13],[],[]]");
        VERIFY_SAYS(user.remark(), "12 rings");
        user.clickButton("Tiles");
        QCOMPARE(user.state(), "8/0/1/2/4/3/7/6/5");
    }

    void editsByDraggingAndTyping() {
        Driver user({"tiles"});
        user.clickButton("Edit");
        auto* dialog = user.find<gui::EditDialog>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        const auto texts = dialog->findChildren<QPlainTextEdit*>();
        user.dragSprite(8, 5, dialog->findChild<gui::BoardView*>());
        QCOMPARE(texts[0]->toPlainText(), "0/5/1/2/4/3/7/6/8");
        VERIFY_SAYS(dialog->findChild<gui::Notice*>()->remark().text, "never solve");

        texts[1]->selectAll();
        QTest::keyClicks(texts[1], "blank-fir");
        user.clickButton("OK");
        QVERIFY(dialog->isVisible());
        QTest::keyClicks(texts[1], "st");
        user.clickButton("OK");
        QCOMPARE(user.session().puzzle()->setup().start, "0/5/1/2/4/3/7/6/8");
        QCOMPARE(user.session().puzzle()->setup().goal, "0/1/2/3/4/5/6/7/8");
    }

    void aGoalTypedStraightAfterTheStartIsKept() {
        Driver user({"tiles"});
        user.clickButton("Edit");
        const auto texts = user.find<gui::EditDialog>()->findChildren<QPlainTextEdit*>();
        texts[0]->selectAll();
        QTest::keyClicks(texts[0], "123/456/708");
        texts[1]->selectAll();
        QTest::keyClicks(texts[1], "123/456/780");
        QCOMPARE(texts[1]->toPlainText(), "123/456/780");
    }

    void aNewSizeComesShuffled() {
        Driver user({"tiles"});
        user.choose("size", "2 × 4");
        user.settle();
        QCOMPARE(user.state().count(' '), 8);
        QVERIFY(user.label("movesNeeded").toInt() > 0);
    }

    void examplesTakeAsManyMovesAsTheirTitlesSay() {
        for (const PuzzleKind& kind : catalog())
            for (const Example& example : kind.examples) {
                const Outcome outcome = solve(*makePuzzle(example.setup));
                const QString title = QString::fromStdString(example.title);
                if (!title.contains('(')) continue; // it promises nothing
                VERIFY_SAYS(title, outcome.solved()
                                       ? QString("(%1 moves)").arg(outcome.path.length())
                                       : "(impossible)");
            }
    }

    void everyPuzzleFitsASmallScreen() {
        Driver user({"tiles"});
        user.press("Ctrl+T");
        std::vector<Setup> setups{{"tiles", "123456780"},
                                  {.kind = "hanoi", .options = {{"pegs", "5"}}}};
        for (const PuzzleKind& kind : catalog())
            for (const Example& example : kind.examples)
                setups.push_back(example.setup);
        for (const Setup& setup : setups) {
            user.session().open(makePuzzle(setup));
            QTest::qWait(1);
            QCOMPARE(user.window().size(), QSize(1024, 700));
        }
    }

    void aSavedGameComesBackWhole() {
        Driver user({"hanoi"});
        const QString path = user.folder() + "/Zoë's game.statewalk";
        user.press("1; 2; Ctrl+H; Ctrl+Return; .");
        user.settle();
        const SavedGame before = user.session().record().saved();
        user.window().files().saveTo(path);
        user.clickButton("Tiles");
        user.press("Left");
        user.window().files().open(path);
        QTRY_VERIFY(user.session().record().saved() == before);
        VERIFY_SAYS(user.window().windowTitle(), "Zoë's game");
        user.clickButton("Tiles");
        QCOMPARE(user.state(), "8/0/1/2/4/3/7/6/5");
    }

    void aDamagedFileIsReportedAndLeftAlone() {
        Driver user({"tiles"});
        const QString path = user.folder() + "/last.statewalk";
        writeFile(path, "{ \"format\": ");
        user.window().files().open(path);
        QTRY_VERIFY(user.find<QMessageBox>());
        VERIFY_SAYS(user.find<QMessageBox>()->text(), "damaged");
        QCOMPARE(readFile(path), "{ \"format\": ");
    }

    void readsItsCommandLine() {
        const auto read = [](const QString& line) {
            return Launch::read(("statewalk " + line).split(' '));
        };
        QCOMPARE(read("hanoi --rings 2 --pegs 4").puzzle->setup().start, "[[1,2],[],[],[]]");
        QCOMPARE(read("tiles 1 2 0 3 --goal blank-first").puzzle->setup().goal, "0/1/2/3");
        QCOMPARE(read("monday.statewalk").savedFile, "monday.statewalk");
        QVERIFY(!read("-session 10d9_1700 -name Statewalk").asksForSomething());
        QCOMPARE(read("hanoi -platform wayland --rings 1").puzzle->setup().start, "[[1],[],[]]");
        for (const char* wrong : {"-session", "chess", "tiles --rings 3", "hanoi --rings 13",
                                  "--goal spiral", "tiles --what"})
            QVERIFY_THROWS_EXCEPTION(InputError, read(wrong));
    }
};

QTEST_MAIN(SetupTest)
#include "setup_test.moc"
