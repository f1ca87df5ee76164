#include "analysis/comparison.h"
#include "analysis/heuristic_check.h"
#include "puzzles/catalog.h"

#include <QTest>

using namespace statewalk;

namespace {

PuzzlePtr graphOf(const std::string& source) {
    return makePuzzle({.kind = "graph", .start = "s", .goal = "g", .source = source});
}

Table checkOf(const Puzzle& puzzle) {
    std::vector<HeuristicCheck> checks;
    checkHeuristics(puzzle, {puzzle.heuristic()}, {},
                    [&](const HeuristicCheck& check) { checks.push_back(check); });
    return tabulate(puzzle, checks);
}

} // namespace

class CloseNumbersTest : public QObject {
    Q_OBJECT
private slots:
    void aDearerSolutionShowsAHigherCost() {
        const PuzzlePtr puzzle = graphOf("from,to,cost\ns,g,2.0000004321\ns,a,1\na,g,1\n");
        std::vector<ComparedRun> trials;
        compare(*puzzle, {{"bfs"}, {"ucs"}}, {},
                [&](const ComparedRun& trial) { trials.push_back(trial); });
        const Table table = tabulate(*puzzle, trials);
        const auto cost =
            std::ranges::find(table.columns, "cost", &Column::key) - table.columns.begin();
        QCOMPARE(table.rows[0][cost].text, "2.0000004");
        QCOMPARE(table.rows[1][cost].text, "2");
    }

    void aSmallOverestimateCanBeSeen() {
        const Table table =
            checkOf(*graphOf("from,to,cost\ns,g,1.4142135623\n\nnode,estimate\ns,1.4142139999\n"));
        QCOMPARE(table.notes.at(0),
                 "estimates is not admissible. At s, the estimate is 1.414214, but the goal "
                 "can be reached for a cost of 1.4142136.");
    }

    void aSmallMeanIsNotZero() {
        const Table table = checkOf(*graphOf("from,to,cost\ns,g,0.00002\n"));
        const auto mean = std::ranges::find(table.columns, "mean_true_cost", &Column::key) -
                          table.columns.begin();
        QCOMPARE(table.rows[0][mean].text, "0.00001");
    }
};

QTEST_GUILESS_MAIN(CloseNumbersTest)
#include "close_numbers_test.moc"
