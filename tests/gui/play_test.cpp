#include "driver.h"
#include "gui/play/move_list.h"
#include "gui/terminal/terminal_pages.h"
#include "model/random.h"

#include "gui/play/play_controls.h"
#include <QClipboard>
#include <QSlider>

using namespace statewalk;
using testing::Driver;

namespace {
const Setup originalBoard{"tiles"};
const Setup originalTowers{"hanoi", "[[1,3],[],[2]]"};
constexpr int firstSocket = 101;
constexpr int firstPeg = 101;
} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void solvesAndPlaysTheOriginalBoard() {
        Driver user(originalBoard);
        user.clickButton("Solve");
        user.settle();
        QCOMPARE(user.state(), "0/8/1/2/4/3/7/6/5");
        const auto* terminal = user.find<gui::AnimationPage>();
        VERIFY_SAYS(Driver::textOf(*terminal), "[right,right,down,left,left,up,right,down]");

        const QPointF before = user.placeOf(8);
        user.clickButton("Watch");
        user.wait(0.16);
        QVERIFY(user.placeOf(8).x() < before.x() - 10 && user.placeOf(8).x() > before.x() - 90);
        user.settle();
        QCOMPARE(user.state(), "1/2/3/8/0/4/7/6/5");
        QCOMPARE(user.disagreement(), "");
        VERIFY_SAYS(user.remark(), "Solved in 8 moves");
    }

    void tilesSlideByClickKeyAndDrag() {
        Driver user(originalBoard);
        user.clickSprite(1); // two along the gap's row
        QCOMPARE(user.state(), "8/1/0/2/4/3/7/6/5");
        user.press("Up");
        QCOMPARE(user.state(), "8/1/3/2/4/0/7/6/5");
        user.settle();
        user.dragSprite(4, firstSocket + 5);
        QCOMPARE(user.state(), "8/1/3/2/0/4/7/6/5");
        user.settle();
        user.clickSprite(7);
        VERIFY_SAYS(user.remark(), "Tile 7 cannot slide");
        user.settle();
        QCOMPARE(user.label("movesMade"), "4");
        QCOMPARE(user.label("movesNeeded"), "4");
        QCOMPARE(user.disagreement(), "");
    }

    void ringsMoveByClickKeyAndDrag() {
        Driver user(originalTowers);
        user.press("3; 1");
        VERIFY_SAYS(user.remark(), "Ring 2 cannot go on ring 1");
        const QPointF home = user.placeOf(2);
        user.wait(0.1);
        QVERIFY(user.placeOf(2).x() < home.x());
        user.settle();
        user.press("1; Esc; 3; 2");
        QCOMPARE(user.state(), "[[1,3],[2],[]]");
        user.clickSprite(firstPeg);
        user.clickSprite(firstPeg + 1);
        user.settle();
        user.dragSprite(3, firstPeg + 2);
        QCOMPARE(user.state(), "[[],[1,2],[3]]");
        user.settle();
        user.dragSprite(2, firstPeg);
        VERIFY_SAYS(user.remark(), "Only the top ring");
        user.press("2; 1; 2; 3; 1; 3");
        user.settle();
        VERIFY_SAYS(user.remark(), "You solved it in 6 moves. Nobody can do better.");
        QCOMPARE(user.disagreement(), "");
    }

    void coachesAPupilWhoStrays() {
        Driver user({"tiles", "283164705"});
        user.press("Down; Left; Right");
        user.settle();
        QCOMPARE(user.session().hintEngine().firstWastedMove(), 2);
        QCOMPARE(user.find<gui::MoveList>()->model()->index(2, gui::MoveModel::Verdict).data(),
                 "wasted");
        user.clickButton("Hint");
        VERIFY_SAYS(user.remark(), "Slide 8 down. This is a best move");
        user.press("Down; Right; Up; Left");
        user.settle();
        VERIFY_SAYS(
            user.remark(),
            "You solved it in 7 moves. The best is 5 moves. You had a hint, which costs a star.");
    }

    void transportKeysWorkEvenBeforeTheSolverAnswers() {
        Driver user({"tiles", "867254301", "blank-last"});
        user.press("Up; Down; Left; Ctrl+Return; End; ,; ,; ,; .; Return");
        user.settle();
        const Timeline& timeline = user.session().timeline();
        QCOMPARE(timeline.length(), 31);
        QCOMPARE(timeline.position(), 30);

        auto* list = user.find<gui::MoveList>();
        QVERIFY(!list->isVisible());
        user.clickButton("Move list");
        QVERIFY(list->isVisible());
        const QModelIndex row = list->model()->index(29, gui::MoveModel::Description);
        QCoreApplication::processEvents();
        list->scrollTo(row);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(row).center());
        QCOMPARE(timeline.position(), 29);
        QTest::mouseClick(user.find<QSlider>(), Qt::LeftButton);
        QVERIFY(timeline.position() > 10 && timeline.position() < 20);
        user.press("Home; Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "8/6/7/2/5/4/3/0/1");
    }

    void resetInMidMoveThenSolveAgain() {
        Driver user({"hanoi"});
        user.press("Ctrl+Return; Space");
        QTRY_VERIFY(user.session().timeline().playing());
        user.wait(1);
        user.clickButton("Reset");
        QCOMPARE(user.state(), "[[1,2,3],[],[]]");
        user.clickButton("Solve");
        user.press("Space");
        user.settle();
        QCOMPARE(user.label("movesMade"), "7");
        QCOMPARE(user.disagreement(), "");
    }

    void undoReachesBackPastANewStart() {
        Driver user(originalBoard);
        user.press("Left");
        user.paste("1 2 3\r\n4 _ 5\r\n");
        QCOMPARE(user.state(), "1 2 3 / 4 0 5");
        user.press("Ctrl+Z");
        QCOMPARE(user.state(), "8/0/1/2/4/3/7/6/5");
        user.press("Ctrl+Z");
        QCOMPARE(user.state(), "0/8/1/2/4/3/7/6/5");
        user.press("Ctrl+Shift+Z; Ctrl+Shift+Z");
        QCOMPARE(user.state(), "1 2 3 / 4 0 5");
    }

    void aHardBoardGetsAnAnswerThatImproves() {
        // No proof can come for a 5x5 board, so the search is still running at the end.
        Driver user({"tiles", "17 1 20 9 16 2 22 19 14 5 15 21 0 3 24 23 18 13 12 7 10 8 6 4 11",
                     "blank-first"});
        user.clickButton("Hint");
        QTRY_VERIFY(user.remark().contains("there may be a better way"));
        VERIFY_SAYS(user.remark(), "Any solution takes at least");
        VERIFY_SAYS(user.label("movesNeeded"), "–");
        user.clickButton("Solve");
        QTRY_VERIFY(user.session().timeline().length() >= 100);
        VERIFY_SAYS(user.remark(), "there may be a better way");
        QTRY_VERIFY_WITH_TIMEOUT(user.session().timeline().length() <= 110, 60'000);
        user.clickButton("Stop looking");
        QVERIFY(!user.session().solving());
        user.press("End");
        QVERIFY(user.session().puzzle()->isGoal(user.session().state()));
    }

    void aBetterWayWaitsWhileTheFirstIsWatched() {
        // The last improvement on this board takes seconds, so it comes after the first answer.
        Driver user({"tiles", "1 5 9 13 2 6 10 14 3 7 11 15 4 8 12 0"});
        user.press("Ctrl+Return; .");
        QTRY_COMPARE(user.session().timeline().position(), 1);
        const int first = user.session().timeline().length();
        QTRY_VERIFY_WITH_TIMEOUT(user.session().betterWay().has_value(), 60'000);
        QCOMPARE(user.session().timeline().length(), first);
        user.clickButton("Show a better way");
        QCOMPARE(user.session().timeline().position(), 0);
        QVERIFY(user.session().timeline().length() < first);
    }

    void playWaitsForASlowLine() {
        Driver user(originalBoard);
        user.clickButton("Solve");
        user.settle();
        user.trigger("(1200 baud)");
        user.press("Space");
        user.wait(27); // the first move is about 3,500 bytes, at 120 a second
        QCOMPARE(user.session().timeline().position(), 1);
        user.wait(4);
        QCOMPARE(user.session().timeline().position(), 2);
        user.press("End");
        user.settle();
        QCOMPARE(user.disagreement(), "");
    }

    void theBoardFollowsThePrompt() {
        Driver user(originalTowers);
        user.press("Ctrl+T");
        user.clickButton("Prolog prompt");
        user.type("puzzle(1/2/3/8/4/0/7/6/5).");
        user.press("Return");
        QTRY_COMPARE(user.state(), "1/2/3/8/4/0/7/6/5");
        VERIFY_SAYS(Driver::textOf(*user.find<gui::PromptPage>()), "Hit ENTER to step solver.");
        user.press("Return");
        QCOMPARE(user.state(), "1/2/3/8/0/4/7/6/5");
        user.clickButton("Hanoi");
        QTRY_VERIFY(user.find<gui::AnimationPage>()->isVisible());
        user.find<gui::AnimationPage>()->selectAll();
        user.press("Ctrl+C");
        VERIFY_SAYS(QApplication::clipboard()->text(), "=====");
    }

    void theBoardFillsAProjectorAndTheControlsFitASmallScreen() {
        Driver user(originalBoard);
        for (const char* puzzle : {"Hanoi", "Queens", "Maze", "Graph", "Tiles"}) {
            user.clickButton(puzzle);
            QCoreApplication::processEvents();
            const QWidget* controls = user.find<gui::PlayControls>();
            QTRY_VERIFY2(controls->width() >= controls->minimumSizeHint().width(), puzzle);
            QCOMPARE(user.window().width(), 1024);

            user.press("F5");
            user.window().setWindowState(Qt::WindowNoState);
            user.window().resize(1024, 768);
            QTRY_VERIFY2(user.board().width() * user.board().height() >= 0.7 * 1024 * 768, puzzle);
            user.press("F5");
            user.window().resize(1024, 700);
        }
    }

    void randomActionsLeaveEverythingInAgreement() {
        const QStringList keys = QString("Left Right Up Down 1 2 3 1 2 3 Esc Space . , Home End "
                                         "Ctrl+Return Ctrl+Z Ctrl+Z Ctrl+Shift+Z Ctrl+R Ctrl+H")
                                     .split(' ');
        for (int seed = 0; seed < 12; ++seed) {
            Driver user(seed % 2 == 0 ? originalBoard : originalTowers);
            user.press("Ctrl+T");
            if (seed % 3 == 0) user.trigger("(19200 baud)");
            Random random(seed);
            for (int action = 1; action <= 150; ++action) {
                switch (random.below(16)) {
                case 0: user.clickSprite(1 + random.below(3)); break;
                case 1: user.dragSprite(1 + random.below(3), firstSocket + random.below(3)); break;
                case 2: user.clickButton(random.below(2) == 0 ? "Tiles" : "Hanoi"); break;
                default: user.press(keys[random.below(keys.size())]);
                }
                user.wait(random.below(10) * 0.02);
                if (action % 10 != 0) continue;
                user.press("Esc");
                user.settle();
                const QString problem = user.disagreement();
                QVERIFY2(problem.isEmpty(),
                         qPrintable(
                             QString("seed %1, action %2: %3").arg(seed).arg(action).arg(problem)));
            }
        }
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
