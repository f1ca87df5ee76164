#include "analysis/recorded_run.h"
#include "analysis/standings.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"

#include <QTest>

using namespace statewalk;

namespace {

std::vector<ComparedRun> runsOf(const Puzzle& puzzle, const Names& algorithms,
                                const Budget& budget = trialBudget()) {
    std::vector<ComparedRun> runs;
    for (const std::string& name : algorithms)
        compare(puzzle, pairUp(puzzle, {name}, {}, {}), budget,
                [&](const ComparedRun& run) { runs.push_back(run); });
    return runs;
}

QString resultOf(const Setup& setup, const Names& algorithms, const Outcome& referee = {},
                 const Budget& budget = trialBudget()) {
    const PuzzlePtr puzzle = makePuzzle(setup);
    const auto runs = runsOf(*puzzle, algorithms, budget);
    const auto [headline, detail] = announce(*puzzle, runs, judge(*puzzle, runs, referee));
    return QString::fromStdString(headline + ' ' + detail);
}

} // namespace

class StandingsTest : public QObject {
    Q_OBJECT
private slots:
    void aQuickerSearchWithAWorseRouteDoesNotWin() {
        QCOMPARE(resultOf({"graph"}, {"ucs", "greedy", "astar"}),
                 "A* wins! It found the best route with the least work. It explored 5 states, and "
                 "Uniform-cost needed 12. Greedy best-first was quicker, but its answer costs 450 "
                 "instead of 418.");
    }

    void aLuckyWinnerIsToldSo() {
        QCOMPARE(resultOf({"tiles"}, {"bfs", "greedy"}),
                 "Greedy best-first wins! It found the best solution with the least work. It "
                 "explored 8 states. Breadth-first needed about 19 times as many. The winner "
                 "was lucky: it does not always find the best.");
    }

    void onlyAProofSettlesWhetherTheWinnerIsBest() {
        QVERIFY(resultOf({"graph"}, {"dfs", "greedy"})
                    .startsWith("Greedy best-first wins, but there may be a better route."));
        QVERIFY(resultOf({"graph"}, {"dfs", "greedy"}, solve(*makePuzzle({"graph"})))
                    .startsWith("Greedy best-first wins, but no search here found the best"));
    }

    void equalWorkIsATie() {
        QCOMPARE(resultOf({"hanoi"}, {"bfs", "greedy", "astar"}),
                 "It is a tie between Greedy best-first and A*. Each explored 10 states. Each "
                 "found a best solution.");
    }

    void nobodyWinsWithoutASolution() {
        QVERIFY(resultOf({"tiles"}, {"bfs", "dfs"}, {}, {.nodes = 10}).contains("gave up"));
        QVERIFY(resultOf({"tiles", "213/450", "blank-last"}, {"bfs", "dfs"})
                    .contains("there is no solution"));
    }

    void everySolutionOfQueensIsBest() {
        const PuzzlePtr queens = makePuzzle({"queens"});
        QCOMPARE(tabulate(*queens, runsOf(*queens, {"dfs"})).rows.at(0).at(2).text, "Yes");
    }

    void everyAlgorithmHasItsIdea() {
        for (const Algorithm& algorithm : algorithms())
            QVERIFY2(!ideaOf(algorithm.name).empty(), algorithm.name.c_str());
    }

    void aSearchThatRunsOutOfTimeClaimsNoStateThatItLacks() {
        const RecordedRun recorded = recordRun(makePuzzle({"tiles"}), {"dfs"}, {.seconds = 1e-9});
        QVERIFY(!recorded.run.outcome.solved());
        QCOMPARE(recorded.work(), std::ssize(recorded.explored));
    }

    void everyRecordingCountsAsItsSearchDoes() {
        for (const char* kind : {"hanoi", "graph"}) {
            const PuzzlePtr puzzle = makePuzzle({kind});
            for (const Algorithm& algorithm : algorithms()) {
                if (whyUnsuitable(algorithm, *puzzle)) continue;
                const RecordedRun recorded = recordRun(puzzle, {algorithm.name}, trialBudget());
                QVERIFY(recorded.work() > 0);
                QCOMPARE(recorded.work(), static_cast<int>(recorded.run.outcome.counters.expanded));
                for (int states = 0; recorded.trace && states <= recorded.work(); ++states)
                    QCOMPARE(recorded.trace->at(recorded.cursorAfter(states)).expanded, states);
            }
        }
    }
};

QTEST_GUILESS_MAIN(StandingsTest)
#include "standings_test.moc"
