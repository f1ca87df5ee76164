#include "puzzles/catalog.h"
#include "session/search_run.h"

#include <QTest>

using namespace statewalk;

/// Calls the session directly, with no widget in between that could refuse first.
class PermissionsTest : public QObject {
    Q_OBJECT

    Clock clock_{Clock::Drive::ByHand};
    PlayRecord start_ = PlayRecord::fresh(makePuzzle({"tiles", "283164705"}));

    [[nodiscard]] std::vector<Move> thereAndBack() const {
        const Puzzle& puzzle = *start_.puzzle;
        const Step there = puzzle.stepsFrom(puzzle.start()).front();
        const std::vector<Step> onward = puzzle.stepsFrom(there.state);
        return {there.move, std::ranges::find(onward, puzzle.start(), &Step::state)->move};
    }

private slots:
    void withSolveOffNothingGivesASolution() {
        PlaySession session(clock_, start_, {.solve = false});
        QTRY_VERIFY(session.distance().proven());
        QVERIFY(session.canHint() && !session.canSolve());
        session.solve();
        QVERIFY(!session.solving());
        QCOMPARE(session.timeline().length(), 0);
        QVERIFY(session.hintEngine().wayFrom(session.state()).empty());

        SearchRun search(session, clock_);
        search.ensureStarted();
        QVERIFY(!search.searching() && !search.trace());
    }

    void withSolveOffARecordEndsBeforeTheSolversMoves() {
        PlaySession teacher(clock_, start_);
        teacher.solve();
        QTRY_COMPARE(teacher.timeline().length(), 5);
        PlayRecord solved = teacher.record();
        solved.byPupil[0] = true;
        solved.position = 5;

        PlaySession session(clock_, solved, {.solve = false});
        QCOMPARE(session.timeline().length(), 1);
        session.open(PlayRecord::restored(solved.saved()));
        QCOMPARE(session.timeline().length(), 1);
        QCOMPARE(session.timeline().position(), 1);
    }

    void withHintOffNothingTellsHowFarTheGoalIs() {
        PlaySession allowed(clock_, start_);
        PlaySession session(clock_, start_, {.hint = false});
        for (PlaySession* each : {&allowed, &session}) {
            each->play(thereAndBack());
            QTRY_VERIFY(!each->hintEngine().thinking());
            each->askForHint();
        }
        QVERIFY(allowed.hintWanted() && allowed.distance().proven());
        QVERIFY(allowed.hintEngine().firstWastedMove());

        QVERIFY(!session.canHint() && !session.hintWanted());
        QCOMPARE(session.hintsTaken(), 0);
        QVERIFY(!session.hintEngine().firstWastedMove());
        for (const DistanceBounds& bounds : {session.distance(), session.solutionBounds(),
                                             session.hintEngine().distanceFrom(session.state())})
            QVERIFY(!bounds.hasWay() && !bounds.next && bounds.atLeast == 0);

        session.solve();
        QTRY_COMPARE(session.timeline().length(), 7);
    }
};

QTEST_GUILESS_MAIN(PermissionsTest)
#include "permissions_test.moc"
