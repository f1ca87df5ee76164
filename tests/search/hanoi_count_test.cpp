#include "puzzles/catalog.h"
#include "search/count.h"

#include <QTest>

#include <map>

using namespace statewalk;

namespace {

Setup tower(int rings, int pegs, const char* rule = "classic") {
    return {.kind = "hanoi",
            .options = {
                {"rings", std::to_string(rings)}, {"pegs", std::to_string(pegs)}, {"rule", rule}}};
}

/// How many shortest ways lead to each state, found level by level.
std::map<State, std::uint64_t> waysFrom(const Puzzle& puzzle, State start) {
    std::map<State, std::uint64_t> all;
    for (std::map<State, std::uint64_t> level{{start, 1}}; !level.empty();) {
        all.insert(level.begin(), level.end());
        for (const auto& [state, ways] : std::exchange(level, {}))
            for (const Step& step : puzzle.stepsFrom(state))
                if (!all.contains(step.state)) level[step.state] += ways;
    }
    return all;
}

} // namespace

class HanoiCountTest : public QObject {
    Q_OBJECT
private slots:
    void threePegsAgreeWithBruteForceForEveryStartAndGoal() {
        int pairsWithTwoWays = 0;
        for (const char* rule : {"classic", "adjacent", "cyclic"}) {
            const PuzzlePtr puzzle = makePuzzle(tower(5, 3, rule));
            for (const auto& [start, unused] : waysFrom(*puzzle, puzzle->start()))
                for (const auto& [goal, ways] : waysFrom(*puzzle, start)) {
                    QCOMPARE(puzzle->between(start, goal)->countSolutions({}), ways);
                    pairsWithTwoWays += ways == 2 ? 1 : 0;
                }
        }
        QVERIFY(pairsWithTwoWays > 0);
    }

    void twentyRingsNeedNoSearch() {
        const Count count = countShortest(*makePuzzle(tower(20, 3)), {.budget = {.nodes = 10}});
        QCOMPARE(count.solutions, 1U);
        QCOMPARE(count.outcome.path.length(), 1'048'575);
    }

    void aHopelessCountIsRefusedAfterAShortTry() {
        const Count count = countShortest(*makePuzzle(tower(20, 4)));
        QCOMPARE(count.outcome.status, Status::Limit);
        QVERIFY(!count.solutions);
        QVERIFY2(count.outcome.reason.find("only a short search") != std::string::npos,
                 count.outcome.reason.c_str());
    }

    void aStartNearTheGoalIsCountedHoweverManyRingsThereAre() {
        const PuzzlePtr puzzle =
            makePuzzle({"hanoi", "[[14],[1,2,3,4,5,6,7,8,9,10,11,12,13],[],[]]",
                        "[[],[2,3,4,5,6,7,8,9,10,11,12,13],[1],[14]]"});
        QVERIFY(puzzle->isHardToCount());
        QCOMPARE(countShortest(*puzzle, {.algorithm = "bfs"}).solutions, 2U);
    }
};

QTEST_APPLESS_MAIN(HanoiCountTest)
#include "hanoi_count_test.moc"
