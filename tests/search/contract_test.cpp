#include "example/jugs.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/count.h"
#include "search/trace/narration.h"
#include "search/trace/pseudo_code.h"
#include "search/trace/tree_layout.h"
#include "support/reference.h"
#include "support/small_problems.h"
#include "text/input_error.h"

#include <map>
#include <set>

using namespace statewalk;

namespace {

constexpr double noWay = std::numeric_limits<double>::infinity();

/// Relaxes every move until nothing improves. Slow, and unlike any algorithm under test.
double leastCost(const Puzzle& puzzle) {
    std::map<State, double> costs{{puzzle.start(), 0}};
    double best = noWay;
    for (std::set<State> changed{puzzle.start()}; !changed.empty();)
        for (const State state : std::exchange(changed, {})) {
            if (puzzle.isGoal(state)) best = std::min(best, costs[state]);
            for (const Step& step : puzzle.stepsFrom(state)) {
                const double cost = costs[state] + step.cost;
                if (cost >= best || cost >= costs.try_emplace(step.state, noWay).first->second)
                    continue;
                costs[step.state] = cost;
                changed.insert(step.state);
            }
        }
    return best;
}

std::vector<SearchRules> everySwitch() {
    return {{},
            {.order = "reversed"},
            {.tieBreak = TieBreak::LastIn},
            {.tieBreak = TieBreak::LowestH},
            {.testOnGeneration = true},
            {.treeSearch = true},
            {.depthLimit = 3},
            {.weight = 1},
            {.beamWidth = 1}};
}

/// Every algorithm on every small problem, with every heuristic and switch that it takes.
void forEveryRun(const std::function<void(const PuzzlePtr&, const SolveOptions&)>& check) {
    for (const Setup& setup : testing::smallProblems()) {
        const PuzzlePtr puzzle = makePuzzle(setup);
        for (const Algorithm& algorithm : algorithms()) {
            if (whyUnsuitable(algorithm, *puzzle)) continue;
            SolveOptions options{.algorithm = algorithm.name, .budget = {.nodes = 5000}};
            for (const SearchRules& rules : everySwitch())
                if (options.rules = rules; algorithm.inForce(rules) == rules)
                    check(puzzle, options);
            options.rules = {};
            for (const Heuristic& heuristic : puzzle->heuristics())
                if (options.heuristic = heuristic.name; algorithm.usesHeuristic)
                    check(puzzle, options);
            if (QTest::currentTestFailed())
                return qWarning("in %s on %s", algorithm.name.c_str(),
                                puzzle->setup().start.c_str());
        }
    }
}

std::vector<State> expansionsOf(const Trace& trace) {
    std::vector<State> states;
    for (int cursor = 1; cursor <= trace.length(); ++cursor)
        if (trace.at(cursor).event == Event::Expand)
            states.push_back(trace.nodes()[trace.at(cursor).node].state);
    return states;
}

/// The rules for paper and pencil, followed to the letter with a plain list.
std::vector<State> expansionsOnPaper(const Puzzle& puzzle, double ofG, double ofH, bool reopens) {
    const Heuristic h = puzzle.heuristic();
    std::map<State, double> best{{puzzle.start(), 0}};
    std::vector<State> waiting{puzzle.start()};
    std::vector<State> expanded;
    while (!waiting.empty()) {
        const auto next = std::ranges::min_element(waiting, {}, [&](State state) {
            return std::round(1e6 * (ofG * best[state] + ofH * h.estimate(state)));
        });
        const State state = *next;
        waiting.erase(next);
        if (puzzle.isGoal(state)) break;
        expanded.push_back(state);
        for (const Step& step : puzzle.stepsFrom(state)) {
            const double g = best[state] + step.cost;
            if (best.contains(step.state) && (!reopens || g >= best[step.state] - 1e-6)) continue;
            best[step.state] = g;
            std::erase(waiting, step.state);
            waiting.push_back(step.state);
        }
    }
    return expanded;
}

bool descend(const Puzzle& puzzle, State state, std::vector<State>& expanded) {
    if (puzzle.isGoal(state)) return true;
    expanded.push_back(state);
    return std::ranges::any_of(puzzle.stepsFrom(state), [&](const Step& step) {
        return std::ranges::count(expanded, step.state) == 0 &&
               descend(puzzle, step.state, expanded);
    });
}

} // namespace

/// What every algorithm promises, on every puzzle.
class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addToCatalog(jugs::kind()); }

    void everyKindOfPuzzleIsTried() {
        for (const PuzzleKind& kind : catalog())
            QVERIFY2(std::ranges::count(testing::smallProblems(), kind.name, &Setup::kind) > 0,
                     kind.name.c_str());
    }

    void answersAreLegalAndClaimsAreTrue() {
        PuzzlePtr known;
        double least = 0;
        forEveryRun([&](const PuzzlePtr& puzzle, const SolveOptions& options) {
            if (std::exchange(known, puzzle) != puzzle) least = leastCost(*puzzle);
            const Outcome outcome = solve(*puzzle, options);
            QVERIFY(!cheaper(least, outcome.lowerBound));
            QVERIFY(outcome.status != Status::Unreachable || least == noWay);
            QCOMPARE(outcome.reason.empty(), outcome.solved());
            if (!outcome.solved()) return;
            QVERIFY(puzzle->follow(puzzle->readMoves(puzzle->writeMoves(outcome.path))) ==
                    outcome.path);
            QVERIFY(puzzle->isGoal(outcome.path.end()));
            if (outcome.optimal) QCOMPARE(outcome.path.cost(), least);
        });
    }

    void completeMethodsFinishAndSayWhatTheyGuarantee() {
        for (const Setup& setup : testing::smallProblems()) {
            const PuzzlePtr puzzle = makePuzzle(setup);
            const bool solvable = leastCost(*puzzle) != noWay;
            const std::map<std::string, bool> optimal{{"auto", true},
                                                      {"ucs", true},
                                                      {"astar", true},
                                                      {"idastar", true},
                                                      {"bidirectional", true},
                                                      {"bfs", puzzle->costsAreEqual()},
                                                      {"ids", puzzle->costsAreEqual()},
                                                      {"dfs", false},
                                                      {"greedy", false},
                                                      {"wastar", false}};
            for (const auto& [name, guaranteed] : optimal) {
                if (name != "auto" && whyUnsuitable(findAlgorithm(name), *puzzle)) continue;
                const Outcome outcome = solve(*puzzle, {name});
                QCOMPARE(outcome.status, solvable ? Status::Solved : Status::Unreachable);
                QVERIFY2(outcome.optimal == (solvable && guaranteed),
                         (name + " on " + setup.start).c_str());
            }
        }
        QVERIFY(!solve(*makePuzzle({"tiles"}), {"astar", "nilsson"}).optimal);
    }

    void runsCanBeRepeatedOnPaper() {
        for (const Setup& setup : testing::smallProblems()) {
            const PuzzlePtr puzzle = makePuzzle(setup);
            if (puzzle->obstacle()) continue;
            const auto run = [&](const char* name) { return expansionsOf(Trace(puzzle, {name})); };
            QVERIFY(run("bfs") == expansionsOnPaper(*puzzle, 0, 0, false));
            QVERIFY(run("ucs") == expansionsOnPaper(*puzzle, 1, 0, true));
            QVERIFY(run("greedy") == expansionsOnPaper(*puzzle, 0, 1, false));
            QVERIFY(run("astar") == expansionsOnPaper(*puzzle, 1, 1, true));
            QVERIFY(run("wastar") == expansionsOnPaper(*puzzle, 1, 2, true));
            if (puzzle->stateCount() > 1000) continue;
            std::vector<State> recursive;
            descend(*puzzle, puzzle->start(), recursive);
            QVERIFY(run("dfs") == recursive);
        }
    }

    void aTraceAgreesWithItsSearch() {
        forEveryRun([](const PuzzlePtr& puzzle, const SolveOptions& options) {
            const Trace trace(puzzle, options);
            QVERIFY(trace.outcome().counters == solve(*puzzle, options).counters);
            QCOMPARE(trace.at(trace.length()).expanded, trace.outcome().counters.expanded);
            if (!options.rules.testOnGeneration)
                QCOMPARE(trace.at(trace.length()).generated, trace.outcome().counters.generated);
            const std::vector<CodeLine> code = pseudoCodeFor(trace.algorithm(), trace.rules());
            for (int cursor = 1; cursor <= std::min(trace.length(), 150); ++cursor) {
                const Trace::EventRecord now = trace.at(cursor);
                QCOMPARE(trace.frontierAt(cursor, 10'000).size(), now.frontier);
                if (now.event == Event::Take)
                    QCOMPARE(trace.frontierAt(cursor - 1, 1).front(), now.node);
                QVERIFY(!narrateEvent(trace, cursor).empty() &&
                        !narrateExpansion(trace, cursor).empty());
                const auto isLit = [&](const CodeLine& line) {
                    return hasJustRun(line, trace, cursor);
                };
                QCOMPARE(std::ranges::count_if(code, isLit), 1);
            }
        });
    }

    void treesAreLaidOutWithoutOverlapOrCrossing() {
        for (const char* name : {"bfs", "dfs", "idastar", "bidirectional"}) {
            const Trace trace(makePuzzle({"tiles"}), {name}, 3000);
            const Trace::Round& round = trace.roundAt(trace.length());
            const TreeLayout layout(trace, round.first, round.end);
            for (int depth = 1; depth < layout.rowCount(); ++depth)
                for (std::size_t i = 1; i < layout.row(depth).size(); ++i) {
                    const auto left = layout.row(depth)[i - 1];
                    const auto right = layout.row(depth)[i];
                    QVERIFY(right.x >= left.x + 1 - 1e-9);
                    QVERIFY(layout.x(trace.nodes()[left.node].parent) <=
                            layout.x(trace.nodes()[right.node].parent));
                }
        }
    }

    void theSearchGoesOnPastTheCap() {
        const Trace trace(makePuzzle({"tiles"}), {"bfs"}, 50);
        QVERIFY(trace.capped() && trace.nodes().size() < 60);
        QCOMPARE(trace.outcome().path.length(), 8);
    }

    void switchesChangeWhatTheySay() {
        const PuzzlePtr puzzle = makePuzzle({"tiles", "283164705"});
        const auto generated = [&](const char* name, const SearchRules& rules) {
            return solve(*puzzle, {.algorithm = name, .rules = rules}).counters.generated;
        };
        QVERIFY(generated("bfs", {.testOnGeneration = true}) < generated("bfs", {}));
        QVERIFY(generated("bfs", {.treeSearch = true}) > generated("bfs", {}));
        QCOMPARE(solve(*puzzle, {.algorithm = "dls", .rules = {.depthLimit = 4}}).status,
                 Status::Limit);
        QCOMPARE(solve(*puzzle, {.algorithm = "dls", .rules = {.depthLimit = 5}}).path.length(), 5);
        const Trace ordered(puzzle, {.algorithm = "bfs", .rules = {.order = "right, up"}});
        QCOMPARE(puzzle->writeMove(ordered.nodes()[1].move), "right");
        QCOMPARE(puzzle->writeMove(ordered.nodes()[3].move), "left");
        QVERIFY_THROWS_EXCEPTION(InputError, generated("bfs", {.order = "sideways"}));
    }

    void termsAddUpToTheEstimate() {
        for (const Setup& setup : testing::smallProblems()) {
            if (findKind(setup.kind).writtenInProlog) continue; // a user's estimate has no terms
            const PuzzlePtr puzzle = makePuzzle(setup);
            const Trace trace(puzzle, {.algorithm = "dfs", .budget = {.nodes = 500}});
            for (const Heuristic& heuristic : puzzle->heuristics())
                for (const Trace::Entry& node : trace.nodes()) {
                    double sum = 0;
                    for (const Heuristic::Term& term : heuristic.explain(node.state))
                        sum += term.value;
                    QCOMPARE(sum, heuristic.estimate(node.state));
                }
        }
        const PuzzlePtr nilssons = makePuzzle({"tiles", "216408753"});
        QCOMPARE(nilssons->heuristic("nilsson").estimate(nilssons->start()), 60);
    }

    void fisherWandersAsTheOriginalDid() {
        QCOMPARE(solve(*makePuzzle({"tiles", "168702534"}), {"fisher"}).path.length(), 34);
        QVERIFY_THROWS_EXCEPTION(
            InputError, solve(*makePuzzle({"tiles", "123405786", "blank-last"}), {"fisher"}));
        SKIP_WITHOUT_REFERENCE();
        for (const auto& row : testing::referenceRows("fisher.tsv")) {
            const PuzzlePtr puzzle = makePuzzle({"tiles", row[0]});
            QCOMPARE(puzzle->writeMoves(solve(*puzzle, {"fisher"}).path), row[1]);
        }
    }

    void countsShortestSolutionsWhateverFoundOne() {
        const PuzzlePtr puzzle = makePuzzle({"tiles", "243156780", "blank-last"});
        QCOMPARE(countShortest(*puzzle).solutions, 2U);
        QCOMPARE(countShortest(*puzzle, {"greedy"}).solutions, 2U);
    }
};

QTEST_APPLESS_MAIN(ContractTest)
#include "contract_test.moc"
