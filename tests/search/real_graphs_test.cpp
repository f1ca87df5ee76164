#include "analysis/heuristic_check.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/core/courses.h"
#include "search/count.h"
#include "search/space/goal_distances.h"
#include "search/space/state_graph.h"
#include "search/trace/search_moment.h"
#include "session/distance_cache.h"
#include "support/random_graph.h"

#include <QTest>

using namespace statewalk;
using testing::RandomGraph;

namespace {

PuzzlePtr puzzleFor(const RandomGraph& graph) {
    return makePuzzle({.kind = "graph", .source = graph.text()});
}

int numberOf(State state) {
    return static_cast<int>(state.low);
}

/// Empty if the outcome is truthful.
std::string faultIn(const Outcome& outcome, const RandomGraph& graph) {
    const double best = graph.costToGoal(0);
    if (outcome.lowerBound > best) return "the lower bound is too high";
    if (outcome.status == Status::Unreachable)
        return best == RandomGraph::noWay ? "" : "there is a way";
    if (!outcome.solved()) return outcome.optimal ? "no path, yet optimal" : "";
    int here = 0;
    for (const Step& step : outcome.path.steps) {
        if (step.cost != graph.edgeCost(here, step.move)) return "a step is illegal";
        here = step.move;
    }
    if (!graph.isGoal(here)) return "the path ends at no goal";
    return outcome.optimal && outcome.path.cost() != best ? "it is not optimal" : "";
}

/// The defaults, every course, and some mixtures of the switches.
std::vector<SearchRules> rulesToTry(Random& random) {
    std::vector<SearchRules> all(1);
    for (const Course& course : courses())
        all.push_back({.course = course.name});
    for (int i = 0; i < 6; ++i)
        all.push_back({.tieBreak = static_cast<TieBreak>(random.below(5)),
                       .testOnGeneration = random.below(4) == 0,
                       .treeSearch = random.below(6) == 0,
                       .weight = random.below(2) + 1.0,
                       .duplicates = static_cast<Duplicates>(random.below(5)),
                       .cheaperPath = static_cast<CheaperPath>(random.below(5)),
                       .firstLimit = random.below(2),
                       .backsUp = random.below(2) == 0});
    return all;
}

/// Whether a heuristic is admissible, and whether it is consistent.
std::pair<bool, bool> virtuesOf(const Heuristic& heuristic, const RandomGraph& graph) {
    const auto h = [&](int node) { return heuristic.estimate({static_cast<std::uint64_t>(node)}); };
    constexpr double rounding = 1e-9;
    bool admissible = true;
    bool consistent = true;
    for (int from = 0; from < graph.size(); ++from) {
        admissible = admissible && h(from) <= graph.costToGoal(from);
        consistent = consistent && (!graph.isGoal(from) || h(from) == 0);
        for (int to = 0; to < graph.size(); ++to)
            consistent = consistent && h(from) <= graph.edgeCost(from, to) + h(to) + rounding;
    }
    return {admissible, consistent};
}

} // namespace

class RealGraphsTest : public QObject {
    Q_OBJECT

private slots:
    void everyAlgorithmIsTruthfulUnderEveryCourse() {
        Random random(1);
        std::map<std::string, int> proven;
        for (int seed = 0; seed < 150; ++seed) {
            const RandomGraph graph(seed);
            const PuzzlePtr puzzle = puzzleFor(graph);
            const std::vector<Heuristic> heuristics = puzzle->heuristics();
            for (const SearchRules& rules : rulesToTry(random)) {
                for (const Algorithm& algorithm : algorithms()) {
                    if (whyUnsuitable(algorithm, *puzzle)) continue;
                    // As a bare problem, so that the search itself must find out if there is no
                    // way.
                    const Outcome outcome =
                        solveProblem(*puzzle, {.algorithm = algorithm.name,
                                               .heuristic = random.pick(heuristics).name,
                                               .budget = {.nodes = 300},
                                               .rules = rules});
                    const std::string fault = faultIn(outcome, graph);
                    QVERIFY2(fault.empty(), (fault + ": " + algorithm.name + ' ' + rules.course +
                                             ' ' + outcome.heuristic + '\n' + graph.text())
                                                .c_str());
                    proven[algorithm.name] += outcome.optimal ? 1 : 0;
                }
            }
        }
        for (const char* name :
             {"bfs", "ids", "ucs", "dijkstra", "astar", "idastar", "bidirectional"})
            QVERIFY2(proven[name] > 100, name);
    }

    void tiesByNameLeaveInTheOrderThatTheTraceShows() {
        for (int seed = 0; seed < 40; ++seed) {
            for (const char* algorithm : {"bfs", "dfs", "ids", "ucs", "astar", "beam"}) {
                const Trace trace(
                    puzzleFor(RandomGraph(seed)),
                    {.algorithm = algorithm,
                     .budget = {.nodes = 300},
                     .rules = {.tieBreak = TieBreak::ByName, .duplicates = Duplicates::OwnPath}});
                const auto keyOf = [&](int node) {
                    return std::pair(trace.nodes()[node].rank,
                                     trace.puzzle()->writeState(trace.nodes()[node].state));
                };
                for (const Trace::Visit& visit : trace.order()) {
                    const std::vector<int> waiting = trace.frontierAt(visit.begins - 1, 1000);
                    QCOMPARE(waiting.front(), visit.node);
                    QVERIFY(std::ranges::is_sorted(waiting, {}, keyOf));
                }
            }
        }
    }

    void anExploredStateStaysExploredWhileItsDuplicateWaits() {
        const PuzzlePtr puzzle = makePuzzle(
            {.kind = "graph", .source = "start: S\ngoal: G\nS A 1\nA B 1\nS B 3\nB G 5\n"});
        const Trace trace(puzzle, {.algorithm = "ucs", .rules = {.course = "cs188"}});
        for (int cursor = 1; cursor <= trace.length(); ++cursor) {
            std::map<State, Role> shown;
            for (const auto reached = reachedAt(trace, cursor);
                 const auto& [state, role, nearness] : *reached)
                shown[state] = role;
            for (int visit = 0; visit < trace.visitsBegunBy(cursor); ++visit)
                QCOMPARE(shown[trace.nodes()[trace.order()[visit].node].state], Role::Expanded);
        }
    }

    void theCompleteMethodsAlwaysFinish() {
        for (int seed = 0; seed < 300; ++seed) {
            const RandomGraph graph(seed);
            const PuzzlePtr puzzle = puzzleFor(graph);
            for (const char* name :
                 {"auto", "ucs", "dijkstra", "astar", "idastar", "bidirectional"}) {
                const Outcome outcome = solve(*puzzle, {.algorithm = name, .heuristic = "h2"});
                QCOMPARE(outcome.optimal ? outcome.path.cost() : RandomGraph::noWay,
                         graph.costToGoal(0));
            }
        }
    }

    void aClosedSetNeedsAConsistentHeuristic() {
        const PuzzlePtr puzzle = makePuzzle(findKind("graph").examples.at(3).setup);
        const Outcome outcome =
            solve(*puzzle, {.algorithm = "astar", .rules = {.duplicates = Duplicates::Closed}});
        QVERIFY(outcome.path.cost() > 8 && !outcome.optimal);
    }

    void heuristicsAreJudgedRightly() {
        std::set<std::pair<bool, bool>> seen;
        for (int seed = 0; seed < 300; ++seed) {
            const RandomGraph graph(seed);
            const PuzzlePtr puzzle = puzzleFor(graph);
            QVERIFY(puzzle->heuristics().size() >= 5);
            for (const Heuristic& heuristic : puzzle->heuristics()) {
                const std::pair virtues = virtuesOf(heuristic, graph);
                QCOMPARE(std::pair(heuristic.admissible, heuristic.consistent), virtues);
                seen.insert(virtues);
            }
            checkHeuristics(*puzzle, puzzle->heuristics(), {}, [&](const HeuristicCheck& check) {
                QCOMPARE(check.admissible(), puzzle->heuristic(check.heuristic).admissible);
            });
        }
        QCOMPARE(seen.size(), 3);
    }

    void countingLeavesOutCirclesOfFreeMoves() {
        int most = 0;
        for (int seed = 0; seed < 500; ++seed) {
            const RandomGraph graph(seed);
            QCOMPARE(countShortest(*puzzleFor(graph)).solutions.value_or(999),
                     graph.cheapestRoutes());
            most = std::max(most, graph.cheapestRoutes());
        }
        QVERIFY(most > 3);
    }

    void distancesAreToTheNearestGoal() {
        for (int seed = 0; seed < 100; ++seed) {
            const RandomGraph graph(seed);
            const PuzzlePtr puzzle = puzzleFor(graph);
            const GoalDistances distances(*puzzle, {});
            for (const GoalDistances::Entry& entry : distances.entries())
                QCOMPARE(std::min(entry.cost, RandomGraph::noWay),
                         graph.costToGoal(numberOf(entry.state)));
            const auto space = StateGraph::of(*puzzle, {}, graph.size());
            if (!space) QFAIL("The graph has more states than nodes.");
            for (int node = 0; node < graph.size(); ++node) {
                const std::vector<int> way = space->wayToGoal(node);
                double cost = way.empty() ? RandomGraph::noWay : 0;
                for (std::size_t i = 1; i < way.size(); ++i)
                    cost += graph.edgeCost(way[i - 1], way[i]);
                QCOMPARE(cost, graph.costToGoal(node));
            }
        }
    }

    void hintsNeverGoRoundInCircles() {
        Random random(2);
        for (int seed = 0; seed < 200; ++seed) {
            const RandomGraph graph(seed);
            const PuzzlePtr puzzle = puzzleFor(graph);
            DistanceCache cache(puzzle);
            for (int visit = 0; visit < 2 * graph.size(); ++visit) {
                State state{static_cast<std::uint64_t>(random.below(graph.size()))};
                const double best = graph.costToGoal(numberOf(state));
                cache.learnFromNeighbours(state);
                if (!cache.distanceFrom(state).proven())
                    cache.learn(state, solve(*puzzle->startingAt(state)));
                double cost = cache.distanceFrom(state).hopeless ? RandomGraph::noWay : 0;
                for (int moves = 0; const auto next = cache.distanceFrom(state).next; ++moves) {
                    QVERIFY(moves < graph.size() && !puzzle->isGoal(state));
                    cost += next->cost;
                    state = next->state;
                }
                QCOMPARE(cost, best);
            }
        }
    }
};

QTEST_APPLESS_MAIN(RealGraphsTest)
#include "real_graphs_test.moc"
