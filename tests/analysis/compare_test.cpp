#include "analysis/experiment.h"
#include "analysis/heuristic_check.h"
#include "files/csv.h"
#include "puzzles/catalog.h"
#include "search/space/goal_distances.h"
#include "support/oracle.h"
#include "support/reference.h"

#include <cmath>

using namespace statewalk;

namespace {

PuzzlePtr tiles(const std::string& start, const std::string& goal) {
    return makePuzzle({"tiles", start, goal});
}

PuzzlePtr hanoi(int rings) {
    return makePuzzle({.kind = "hanoi", .options = {{"rings", std::to_string(rings)}}});
}

std::string digitsOf(const Puzzle& puzzle, State state) {
    std::string text = puzzle.writeState(state);
    std::erase_if(text, [](char letter) { return letter < '0' || letter > '9'; });
    return text;
}

std::vector<ComparedRun> trialsOf(const Puzzle& puzzle, const Names& algorithms,
                                  const Names& heuristics, const Budget& budget = trialBudget()) {
    std::vector<ComparedRun> trials;
    compare(puzzle, pairUp(puzzle, algorithms, heuristics, {}), budget,
            [&](const ComparedRun& trial) { trials.push_back(trial); });
    return trials;
}

std::vector<Sample> samplesOf(const Experiment& experiment, const Progress& progress = {}) {
    std::vector<Sample> samples;
    run(experiment, progress, [&](const Sample& sample) { samples.push_back(sample); });
    return samples;
}

HeuristicCheck checkOne(const Puzzle& puzzle, const Heuristic& heuristic) {
    HeuristicCheck result;
    checkHeuristics(puzzle, {heuristic}, {}, [&](const HeuristicCheck& check) { result = check; });
    return result;
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT
private slots:
    void csvKeepsTextAsText() {
        QCOMPARE(csvText("Zoë"), "Zoë");
        QCOMPARE(csvText("a,\"b\"\nc"), "\"a,\"\"b\"\"\nc\"");
        for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =A1"})
            QCOMPARE(csvText(formula), "'" + formula);
        const Table table{{{"a"}, {"b"}, {"c"}, {"d"}},
                          {{Cell::count(-1200), Cell(), Cell::yesOrNo(true), Cell::words("=1,2")}}};
        QCOMPARE(writeCsv(table), "a,b,c,d\n-1200,,true,\"'=1,2\"\n");
    }

    void branchingFactorSolvesItsEquation() {
        QCOMPARE(effectiveBranchingFactor(2 + 4 + 8, 3).value_or(0), 2.0);
        QCOMPARE(effectiveBranchingFactor(7, 1).value_or(0), 7.0);
        QVERIFY(std::abs(effectiveBranchingFactor(100'000, 100'000).value_or(0) - 1) < 1e-9);
        QVERIFY(!effectiveBranchingFactor(0, 0));
    }

    void verdictsTellProofFromLuck() {
        const PuzzlePtr puzzle = tiles("283/164/705", "spiral");
        const auto trials = trialsOf(*puzzle, {"bfs", "dfs", "greedy"}, {"manhattan"});
        QCOMPARE(verdictOn(trials[0], trials), Verdict::Optimal);
        QCOMPARE(verdictOn(trials[1], trials), Verdict::NotOptimal);
        QCOMPARE(verdictOn(trials[2], trials), Verdict::OptimalByLuck);
        QCOMPARE(verdictOn(trials[2], {trials[2]}), Verdict::Unproven);
    }

    void eachEntrantHasItsOwnBudget() {
        const PuzzlePtr puzzle = tiles("283/164/705", "spiral");
        const auto trials =
            trialsOf(*puzzle, {"bfs", "astar"}, {"manhattan", "misplaced"}, {.nodes = 40});
        QCOMPARE(trials.size(), 3U);
        QCOMPARE(verdictOn(trials[0], trials), Verdict::StoppedShort);
        QCOMPARE(trials[2].outcome.path.length(), 5);
        QCOMPARE(tabulate(*puzzle, trials).notes,
                 Names{"Breadth-first: The search stopped at its limit of 40 nodes."});
    }

    void distancesMatchAnIndependentSearch() {
        const PuzzlePtr puzzle = tiles("1 2 3 / 4 0 5", "blank-last");
        const testing::Distances oracle = testing::tileDistances("123450", 3);
        const GoalDistances distances(*puzzle, {});
        QCOMPARE(distances.entries().size(), oracle.size());
        for (const auto& entry : distances.entries()) {
            QCOMPARE(entry.moves, oracle.at(digitsOf(*puzzle, entry.state)));
            QCOMPARE(entry.cost, entry.moves);
        }
    }

    void checkCountsEveryOverestimate() {
        const PuzzlePtr puzzle = tiles("1 2 3 / 4 0 5", "blank-last");
        const Heuristic manhattan = puzzle->heuristic("manhattan");
        const HeuristicCheck honest = checkOne(*puzzle, manhattan);
        QVERIFY(honest.admissible() && honest.consistent());

        const Heuristic doubled{.estimate = [&](State at) { return 2 * manhattan.estimate(at); }};
        const testing::Distances oracle = testing::tileDistances("123450", 3);
        std::size_t tooHigh = 0;
        puzzle->forEachState([&](State state) {
            tooHigh += doubled.estimate(state) > oracle.at(digitsOf(*puzzle, state)) ? 1 : 0;
            return true;
        });
        const HeuristicCheck check = checkOne(*puzzle, doubled);
        QCOMPARE(check.overestimates.states, tooHigh);
        QCOMPARE(check.overestimates.clearest.value_or(Overestimate()).trueCost, 1.0);
    }

    void checkFindsTheOneInconsistentState() {
        const PuzzlePtr puzzle = hanoi(3);
        const HeuristicCheck check = checkOne(
            *puzzle, {.estimate = [&](State at) { return at == puzzle->start() ? 7 : 0; }});
        QVERIFY(check.admissible());
        QCOMPARE(check.steepDrops.states, 1U);
        QCOMPARE(describe(check.steepDrops.clearest.value_or(Inconsistency()), *puzzle),
                 "At [[1,2,3],[],[]], the move “Ring 1 to peg 2” costs 1, but the estimate falls "
                 "from 7 to 0.");
    }

    void longWorkStopsWhenItShould() {
        QVERIFY_THROWS_EXCEPTION(SearchAborted, checkOne(*hanoi(20), zeroHeuristic()));
        const PuzzlePtr puzzle = hanoi(4);
        const Experiment experiment{puzzle, pairUp(*puzzle, {"bfs"}, {}, {})};
        std::stop_source stop;
        const Progress halfway{stop.get_token(), [&](double done) {
                                   if (done > 0.5) stop.request_stop();
                               }};
        QVERIFY_THROWS_EXCEPTION(SearchAborted, samplesOf(experiment, halfway));
        QVERIFY(trialsOf(*puzzle, {"bfs"}, {}, {.cancel = stop.get_token()}).empty());
    }

    void experimentDrawsEachDepthExactly() {
        const PuzzlePtr puzzle = hanoi(3);
        std::map<int, std::size_t> sizes;
        for (const auto& [position, distance] : testing::hanoiDistances("222", 3))
            ++sizes[distance];
        // A limit of 4 moves must solve every start of depth 4, and none of depth 5.
        const auto samples = samplesOf({puzzle, pairUp(*puzzle, {"dls"}, {}, {.depthLimit = 4})});
        QCOMPARE(samples.size(), 7U);
        for (const Sample& sample : samples) {
            QCOMPARE(sample.boards, sizes[sample.depth]);
            QCOMPARE(sample.generated[0].has_value(), sample.depth <= 4);
        }
    }

    void experimentFollowsItsSeed() {
        const PuzzlePtr puzzle = hanoi(5);
        const auto csvFor = [&](std::uint64_t seed) {
            const Experiment experiment{puzzle, pairUp(*puzzle, {"astar"}, {}, {}), 2, seed};
            return writeCsv(tabulate(experiment, samplesOf(experiment)));
        };
        QCOMPARE(csvFor(1), csvFor(1));
        QVERIFY(csvFor(1) != csvFor(2));
    }

    void experimentComesNearTheTextbook() {
        const PublishedCosts costs = tiles("", "")->publishedCosts().value_or(PublishedCosts());
        const PuzzlePtr puzzle = costs.puzzle;
        QVERIFY(puzzle);
        const auto configs = withTextbookGoalTest(
            pairUp(*puzzle, experimentAlgorithms(*puzzle), usualHeuristics(*puzzle), {}));
        const std::vector<double> tolerances{0.1, 0.15, 0.3};
        // The small budget keeps the test quick: each entrant goes only as deep as it allows.
        for (const Sample& sample : samplesOf({puzzle, configs, 100, 1, 20'000}))
            for (std::size_t i = 0; i < configs.size() && sample.depth <= 14; ++i) {
                const double book = costs.meanAt(configs[i].name(), sample.depth).value_or(1);
                QVERIFY(std::abs(sample.generated[i].value_or(0) / book - 1) < tolerances.at(i));
            }
    }

    void textbookFiguresAreCopiedRightly() {
        SKIP_WITHOUT_REFERENCE();
        const PublishedCosts costs = tiles("", "")->publishedCosts().value_or(PublishedCosts());
        const std::vector<SearchConfig> configs{
            {"bfs"}, {"astar", "misplaced"}, {"astar", "manhattan"}};
        for (const auto& row : testing::referenceRows("textbook-search-costs.tsv"))
            for (std::size_t i = 0; i < configs.size(); ++i)
                QCOMPARE(costs.meanAt(configs[i].name(), std::stoi(row[0])), std::stod(row[i + 1]));
    }
};

QTEST_GUILESS_MAIN(CompareTest)
#include "compare_test.moc"
