#include "lessons/quiz/quiz.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"

#include <QTest>

using namespace statewalk;

namespace {

std::shared_ptr<const Trace> traceOf(const Setup& setup, const std::string& algorithm,
                                     const SearchRules& rules = {}) {
    return std::make_shared<const Trace>(
        makePuzzle(setup),
        SolveOptions{.algorithm = algorithm, .budget = {.nodes = 2000}, .rules = rules});
}

/// The successors of s are a, b and c, with f = 1 + 3, 2 + 2 and 2 + 4.
const Setup tie{.kind = "graph",
                .start = "s",
                .goal = "g",
                .source =
                    "from,to,cost\ns,a,1\ns,b,2\ns,c,2\nb,g,2\n\nnode,estimate\na,3\nb,2\nc,4\n"};

/// The successors of s are a and b, with these estimates.
Setup forkWith(const std::string& a, const std::string& b) {
    return {.kind = "graph",
            .start = "s",
            .goal = "g",
            .source =
                "from,to,cost\ns,a,1\ns,b,1\na,g,2\nb,g,2\n\nnode,estimate\na," + a + "\nb," + b};
}

} // namespace

class QuizTest : public QObject {
    Q_OBJECT
private slots:
    void aTieAcceptsEveryNodeInIt() {
        const Quiz quiz(traceOf(tie, "astar"), 0);
        QCOMPARE(quiz.candidates(), (std::vector{1, 2, 3}));
        QVERIFY(Quiz(quiz).pick(1).right);
        QVERIFY(Quiz(quiz).pick(2).right);
        QCOMPARE(Quiz(quiz).pick(3).reason, "No. c has f = 2 + 4 = 6, but a has only 1 + 3 = 4.");
        QVERIFY(Quiz(quiz).pick(0).reason.find("not waiting") != std::string::npos);
        QVERIFY(Quiz(quiz).giveF(4).right);
        QCOMPARE(Quiz(quiz).giveF(3).reason, "Not 3: a goes next, and its f is 1 + 3 = 4.");
    }

    void aStatedRuleNarrowsTheTie() {
        const Quiz lowestH(traceOf(tie, "astar", {.tieBreak = TieBreak::LowestH}), 0);
        QCOMPARE(Quiz(lowestH).pick(1).reason, "No. a has h = 3, but b has only 2.");
        const Quiz queue(traceOf(tie, "bfs"), 0);
        QCOMPARE(Quiz(queue).pick(2).reason, "No. a has waited longer than b.");
    }

    void aCoursesTieBreakCounts() {
        const Setup byName{.kind = "graph", .source = "start: s\ngoal: g\ns b 1\ns a 1\na g 1\n"};
        const Quiz quiz(traceOf(byName, "ucs", {.course = "cs188"}), 0);
        QVERIFY(Quiz(quiz).pick(1).right);
        QCOMPARE(Quiz(quiz).pick(2).reason,
                 "No. a ties with b, and its path is earlier in the alphabet.");
    }

    void numbersThatDifferLookDifferent() {
        QCOMPARE(Quiz(traceOf(forkWith("1.125", "1.0625"), "greedy"), 0).pick(1).reason,
                 "No. a has h = 1.125, but b has only 1.0625.");
        QCOMPARE(
            Quiz(traceOf(forkWith("0.33333341234", "0.33333333333"), "greedy"), 0).pick(1).reason,
            "No. a has h = 0.33333341, but b has only 0.33333333.");
    }

    void aTypedFIsJudgedByTheNumbersOnScreen() {
        const Quiz exact(traceOf(forkWith("1.125", "1.0625"), "astar"), 0);
        QVERIFY(Quiz(exact).giveF(2.0625).right);
        QVERIFY(!Quiz(exact).giveF(2.125).right); // the other node's
        const Quiz rounded(traceOf(forkWith("1.5", "1.41421356237"), "astar"), 0);
        QVERIFY(Quiz(rounded).giveF(2.41).right);
        QVERIFY(Quiz(rounded).giveF(2.414).right);
        QVERIFY(!Quiz(rounded).giveF(2.5).right);
    }

    void nodesTieExactlyWhereTheyLookEqual() {
        const auto trace = traceOf({.kind = "maze",
                                    .options = {{"diagonal", "yes"}},
                                    .source = "S.....\n..3#..\n.2.#..\n...#..\n.....G\n"},
                                   "astar");
        Quiz quiz(trace, 0);
        QVERIFY(!quiz.over());
        while (!quiz.over()) {
            const int taken = trace->at(quiz.cursor() + 1).node;
            for (const int node : quiz.candidates())
                QCOMPARE(Quiz(quiz).pick(node).right, !cheaper(trace->f(taken), trace->f(node)));
            for (const int node : quiz.candidates())
                QCOMPARE(Quiz(quiz).pick(node).right,
                         trace->write(trace->f(node)) == trace->write(trace->f(taken)));
            quiz.pick(taken);
        }
    }

    void whatTheSearchReallyTakesIsRightOnEveryPuzzle() {
        for (const PuzzleKind& kind : catalog())
            for (const Algorithm& algorithm : algorithms()) {
                const Setup& setup = kind.examples.front().setup;
                if (whyUnsuitable(algorithm, *makePuzzle(setup))) continue;
                const auto trace = traceOf(setup, algorithm.name);
                Quiz quiz(trace, 0);
                QVERIFY(!quiz.over() || algorithm.name != "bfs");
                while (!quiz.over()) {
                    const int taken = trace->at(quiz.cursor() + 1).node;
                    QCOMPARE(std::ranges::count(quiz.candidates(), taken), 1);
                    QVERIFY(quiz.pick(taken).right);
                }
                QVERIFY(quiz.score() == quiz.answered() && quiz.answered() <= Quiz::mostQuestions);
            }
    }
};

QTEST_GUILESS_MAIN(QuizTest)
#include "quiz_test.moc"
