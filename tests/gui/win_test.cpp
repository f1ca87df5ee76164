#include "driver.h"
#include "gui/play/stars.h"
#include "puzzles/catalog.h"
#include "search/solve.h"
#include "session/harder.h"

#include <QAbstractButton>
#include <QFile>

using namespace statewalk;
using testing::Driver;

namespace {

const Setup twoRings{.kind = "hanoi", .options = {{"rings", "2"}}};
const QString bestKeys = "1; 2; 1; 3; 2; 3";

int starsOf(Driver& user) {
    user.settle();
    return user.find<gui::StarRow>()->stars();
}

std::vector<Move> bestMoves(const Puzzle& puzzle) {
    std::vector<Move> moves;
    for (const Step& step : solve(puzzle).path.steps)
        moves.push_back(step.move);
    return moves;
}

} // namespace

class WinTest : public QObject {
    Q_OBJECT

private slots:
    void everyPuzzleCanBeWonAndHasAHarderOne() {
        for (const PuzzleKind& kind : catalog()) {
            if (kind.writtenInProlog) continue; // only its author can make it larger
            Driver user(kind.examples.front().setup);
            const PuzzlePtr first = user.session().puzzle();
            for (const Move move : bestMoves(*first))
                user.session().play({move});
            QCOMPARE(starsOf(user), 3);
            user.clickButton("Try a harder one");
            QTRY_VERIFY2_WITH_TIMEOUT(user.session().puzzle() != first, kind.name.c_str(), 30'000);
            QVERIFY(solve(*user.session().puzzle()).path.cost() > solve(*first).path.cost());
            QCOMPARE(starsOf(user), 0);
        }
    }

    void aHarderMazeIsNotMuchHarder() {
        PuzzlePtr maze =
            makePuzzle({.kind = "maze", .source = "S.........\n..........\n.........G\n"});
        for (int round = 0; round < 6; ++round) {
            const double cost = solve(*maze).path.cost();
            maze = harderThan(*maze, cost);
            QVERIFY(maze);
            QVERIFY(solve(*maze).path.cost() > cost);
            QVERIFY(solve(*maze).path.cost() < 4 * cost);
        }
    }

    void theLargestPuzzleHasNoHarderOne() {
        QVERIFY(!harderThan(*makePuzzle({.kind = "hanoi", .options = {{"rings", "12"}}}), 4095));
    }

    void starsFallWithLengthAndWithHints() {
        Driver user(twoRings);
        const QString thereAndBack = "1; 2; 2; 1; ";
        user.press(thereAndBack + bestKeys);
        QCOMPARE(starsOf(user), 2);
        user.press("Ctrl+R; " + thereAndBack + thereAndBack + bestKeys);
        QCOMPARE(starsOf(user), 1);
        user.press("Ctrl+R; Ctrl+H; " + bestKeys);
        QCOMPARE(starsOf(user), 2);
        QCOMPARE(user.label("personalBest"), "Your best: 5");
    }

    void queensThatWereTakenBackCount() {
        Driver user({.kind = "queens", .options = {{"size", "4"}}});
        user.press("1; 3; Ctrl+Z; Ctrl+Z; 2; 4; 1; 3");
        QCOMPARE(starsOf(user), 2);
        VERIFY_SAYS(user.remark(), "the 2 moves that went back");
    }

    void theComputersWayEarnsNothing() {
        Driver user(twoRings);
        user.settle();
        user.press("Ctrl+Return; End");
        QCOMPARE(starsOf(user), 0);
        user.press("Home; " + bestKeys); // copied from the solution
        QCOMPARE(starsOf(user), 0);
        VERIFY_SAYS(user.remark(), "no stars");
        user.clickButton("Try it yourself");
        user.session().play(bestMoves(*user.session().puzzle())); // a jump
        QCOMPARE(starsOf(user), 0);
        QCOMPARE(user.label("personalBest"), "");

        user.press("Ctrl+R");
        user.clickButton("Recursion");
        user.press(bestKeys);
        QCOMPARE(starsOf(user), 2);
    }

    void theCelebrationEndsAndRespectsReducedMotion() {
        for (const bool reduced : {false, true}) {
            Driver user(twoRings);
            user.find<QAction>("reduceMotion")->setChecked(reduced);
            user.press("1; 2; 1; 3");
            user.settle();
            user.press("2; 3");
            user.wait(1);
            QCOMPARE(user.find<gui::Celebration>()->isVisible(), !reduced);
            QCOMPARE(starsOf(user), 3); // which waits for the clock to stop
            QVERIFY(!user.find<gui::Celebration>()->isVisible());
        }
    }

    void aPersonalBestIsKeptBetweenRuns() {
        const QTemporaryDir home;
        Driver(twoRings, home.path()).press("1; 2; 2; 1; " + bestKeys);
        Driver nextDay(twoRings, home.path());
        QCOMPARE(nextDay.label("personalBest"), "Your best: 5");
        nextDay.press(bestKeys);
        VERIFY_SAYS(nextDay.remark(), "You beat your own best");
        nextDay.choose("rings", "3 rings");
        QCOMPARE(nextDay.label("personalBest"), "");
    }

    void aDamagedFileOfBestsIsLeftAlone() {
        const QTemporaryDir home;
        Driver(twoRings, home.path()).press("1; 2; 2; 1; " + bestKeys);
        QFile file(home.filePath("Statewalk/personal-bests.json"));
        QVERIFY(file.exists() && file.open(QFile::WriteOnly) && file.write("{oops") > 0);
        file.close();
        Driver user(twoRings, home.path());
        user.press(bestKeys);
        VERIFY_SAYS(user.remark(), "cannot be kept");
        QVERIFY(file.open(QFile::ReadOnly));
        QCOMPARE(file.readAll(), "{oops");
    }

    void aLessonKeepsItsPuzzleAndItsSecret() {
        Driver user(twoRings);
        user.session().openForLesson(makePuzzle({"tiles", "213456780", "blank-last"}));
        user.session().keepQuiet(true);
        user.clickButton("Pairs out of order");
        user.settle();
        QVERIFY(!user.remark().contains("never") && !user.session().canHint());
        QCOMPARE(user.label("movesNeeded"), "–");

        user.session().keepQuiet(false);
        VERIFY_SAYS(user.remark(), "never solve");
        user.clickButton("Swap");
        QVERIFY(user.session().showsLessonPuzzle());
        user.press("Down; Up");
        QCOMPARE(starsOf(user), 1);
        QVERIFY(!user.find<QAbstractButton>("offer")->isVisible());
    }

    void theTeacherCanForbidIdeasThatHelp() {
        Driver user(twoRings, {}, {.hint = false});
        QVERIFY(!user.find<QAbstractButton>("idea/recursion"));
        user.clickButton("Tiles");
        QVERIFY(!user.find<QAbstractButton>("idea/manhattan"));
        QVERIFY(user.find<QAbstractButton>("idea/pairs"));
    }
};

QTEST_MAIN(WinTest)
#include "win_test.moc"
