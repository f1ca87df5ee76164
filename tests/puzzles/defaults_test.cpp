// What a puzzle gets without writing it, and what a bare search problem can do.

#include "example/jugs.h"
#include "search/algorithms/catalog.h"
#include "search/solve.h"
#include "text/input_error.h"

#include <QFile>
#include <QTest>

using namespace statewalk;

namespace {

/// From 1 to 100, by adding one or doubling. It has no end, and no notation.
class Doubling final : public SearchProblem {
public:
    [[nodiscard]] State start() const override { return {1}; }
    [[nodiscard]] bool isGoal(State state) const override { return state.low == 100; }
    void successors(State state, std::vector<Step>& steps) const override {
        steps = {{0, {state.low + 1}}, {1, {state.low * 2}}};
    }
};

/// Counts up to a last number, for one goal. One move's name begins with the other's.
class Counting final : public Puzzle {
public:
    Counting(std::uint64_t last, State start, State goal)
        : last_(last), start_(start), goal_(goal) {}

    State start() const override { return start_; }
    State goal() const override { return goal_; }
    void successors(State state, std::vector<Step>& steps) const override {
        steps.clear();
        for (const Move move : {1, 2})
            if (state.low + move <= last_) steps.push_back({move, {state.low + move}});
    }
    std::string writeState(State state) const override { return std::to_string(state.low); }
    std::string writeMove(Move move) const override { return move == 1 ? "up" : "up 2"; }
    std::string kindName() const override { return "counting"; }
    PuzzlePtr between(State start, State goal) const override {
        return std::make_shared<Counting>(last_, start, goal);
    }

private:
    std::uint64_t last_;
    State start_;
    State goal_;
};

QString textOf(const QString& path) {
    QFile file(STATEWALK_SOURCE_DIR + path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QString();
}

} // namespace

class DefaultsTest : public QObject {
    Q_OBJECT

private slots:
    /// 100 is 1100100 in binary: six doublings, and one addition for each further 1.
    void aBareProblemCanBeSearched() {
        for (const char* algorithm : {"auto", "bfs", "ids", "ucs", "astar", "idastar"}) {
            const Outcome outcome = solveProblem(Doubling(), {algorithm});
            QVERIFY2(outcome.optimal, algorithm);
            QCOMPARE(outcome.path.length(), 8);
        }
        QVERIFY(whyUnsuitable(findAlgorithm("bidirectional"), Doubling()));
        QVERIFY_THROWS_EXCEPTION(
            InputError, solveProblem(Doubling(), {.algorithm = "bfs", .rules = {.order = "up"}}));
    }

    /// The 16 states are those in which at least one jug is full or empty.
    void theJugsHaveTheKnownSpaceAndSolution() {
        const PuzzlePtr puzzle = jugs::kind().make({"jugs"});
        QCOMPARE(puzzle->stateCount(), 16);
        QVERIFY(!puzzle->hasOneGoal());
        QCOMPARE(puzzle->goalInWords(), "Reach any of these: (3,4), (0,4).");
        QCOMPARE(puzzle->writeMoves(solve(*puzzle).path),
                 "[fill big,pour into small,empty small,pour into small,fill big,pour into small]");
    }

    void statesAndMovesAreReadByTheirNames() {
        const PuzzlePtr puzzle = jugs::kind().make({"jugs", " (3, 2) "});
        QCOMPARE(puzzle->start(), State(3, 2));
        QCOMPARE(puzzle->readMoves("1. Fill big\n2. POUR INTO SMALL"), std::vector<Move>({1, 5}));
        QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = puzzle->readMoves("fill big, drink"));
        QVERIFY_THROWS_EXCEPTION(InputError, jugs::kind().make({"jugs", "(1,1)"}));
        QVERIFY_THROWS_EXCEPTION(InputError, jugs::kind().make({"jugs", "", "(0,4)"}));
        QCOMPARE(Counting(9, {0}, {9}).readMoves("up 2, up, up 2"), std::vector<Move>({2, 1, 2}));
    }

    void aPuzzleWithOneGoalCanBeSearchedBackwards() {
        const PuzzlePtr puzzle = Counting(9, {0}, {9}).withEndsOf({"counting", "2", "7"});
        QVERIFY(puzzle->hasOneGoal());
        QCOMPARE(puzzle->setup(), Setup("counting", "2", "7"));
        QCOMPARE(solve(*puzzle, {"bidirectional"}).path.length(), 3);
    }

    void aSpaceThatIsTooLargeIsNotPassedOffAsComplete() {
        const Counting puzzle(2 * ExploredSpace::mostStates, {0}, {10});
        QVERIFY(std::isinf(puzzle.stateCount()));
        QCOMPARE(solve(puzzle).path.length(), 5);
        QVERIFY_THROWS_EXCEPTION(InputError, solve(puzzle, {"bidirectional"}));
    }

    void theManualShowsTheExampleAsItIs() {
        const QString source = textOf("/tests/example/jugs.h");
        const QString code = source.sliced(source.indexOf("namespace statewalk::jugs"));
        QVERIFY(textOf("/docs/architecture.md").contains(code));
    }
};

QTEST_APPLESS_MAIN(DefaultsTest)
#include "defaults_test.moc"
