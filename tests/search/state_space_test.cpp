#include "puzzles/catalog.h"
#include "puzzles/hanoi/hanoi_puzzle.h"
#include "search/solve.h"
#include "search/space/graph_layout.h"
#include "search/space/tree_levels.h"
#include "support/oracle.h"
#include "support/reference.h"
#include "text/input_error.h"

using namespace statewalk;
using hanoi::Rule;

namespace {

struct Variant {
    Rule rule;
    hanoi::Towers towers;
    std::string hops;
};

const std::vector<Variant> variants{{Rule::Classic, {3, 3}, "01 02 10 12 20 21"},
                                    {Rule::Adjacent, {4, 3}, "01 10 12 21"},
                                    {Rule::Cyclic, {4, 3}, "01 12 20"},
                                    {Rule::Adjacent, {2, 4}, "01 10 12 21 23 32"},
                                    {Rule::Cyclic, {3, 4}, "01 12 23 30"}};

State position(const std::string& pegs) {
    State state;
    for (int ring = 1; const char peg : pegs)
        state = hanoi::withRingOn(state, ring++, peg - '0');
    return state;
}

PuzzlePtr tower(int rings, int pegs = 3, const std::string& rule = "") {
    return makePuzzle({.kind = "hanoi",
                       .options = {{"rings", std::to_string(rings)},
                                   {"pegs", std::to_string(pegs)},
                                   {"rule", rule}}});
}

PuzzlePtr board(const std::string& size) {
    return makePuzzle({.kind = "tiles", .options = {{"size", size}}});
}

StateGraph graphOf(const Puzzle& puzzle) {
    return StateGraph::of(puzzle).value_or(StateGraph());
}

bool solves(const Puzzle& puzzle, const std::vector<Move>& moves) {
    const Path path = puzzle.follow(moves);
    return path.steps.size() == moves.size() && puzzle.isGoal(path.end());
}

void expectShortest(const Puzzle& puzzle, int length) {
    const Outcome outcome = solve(puzzle);
    QVERIFY(outcome.optimal);
    QCOMPARE(outcome.path.length(), length);
    QVERIFY(solves(puzzle, puzzle.readMoves(puzzle.writeMoves(outcome.path))));
    for (const Heuristic& heuristic : puzzle.heuristics())
        QVERIFY(!heuristic.admissible || heuristic.estimate(puzzle.start()) <= length);
}

} // namespace

class StateSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void theNeighboursOfAHubDoNotPileUp() {
        std::string star = "from,to,cost\n";
        for (int leaf = 1; leaf <= 2000; ++leaf)
            star += "hub,n" + std::to_string(leaf) + ",1\n";
        const PuzzlePtr puzzle = makePuzzle({.kind = "graph", .source = star});
        const std::vector<Point> places =
            layOut(*puzzle, StateGraph::of(*puzzle).value_or(StateGraph()));
        const auto isNear = [&](Point place) { return (place - places[0]).length() < 0.5; };
        QCOMPARE(std::ranges::count_if(places, isNear), 1);
    }

    void everyPairUnderEveryRule() {
        for (const auto& [rule, towers, hops] : variants)
            for (const auto& [start, ignored] :
                 testing::hanoiDistancesFrom(std::string(towers.rings, '0'), hops))
                for (const auto& [goal, length] : testing::hanoiDistancesFrom(start, hops))
                    expectShortest(
                        hanoi::HanoiPuzzle(towers, position(start), position(goal), rule), length);
    }

    void theRuleSurvivesItsSetup() {
        expectShortest(*tower(3, 3, " Adjacent "), 26);
        expectShortest(*makePuzzle(tower(3, 3, "cyclic")->setup()), 21);
    }

    void aHugeSolutionIsRefusedWithoutSearching() {
        const Outcome outcome = solve(*tower(20, 3, "adjacent"));
        QCOMPARE(outcome.status, Status::Limit);
        QCOMPARE(outcome.counters.generated, 0U);
        QVERIFY(outcome.reason.find("3,486,784,400 moves") != std::string::npos);
        QCOMPARE(solve(*tower(12, 3, "adjacent")).path.length(), 531'440);
    }

    void refusalsNameTheRule() {
        const auto puzzle = tower(3, 3, "adjacent");
        const std::string why = puzzle->whyIllegal(puzzle->start(), hanoi::moveBetween(0, 2));
        QVERIFY(why.find("neighbouring peg") != std::string::npos);
        QVERIFY_THROWS_EXCEPTION(InputError, tower(3, 3, "diagonal"));
    }

    void theGraphKnowsEveryDistance() {
        for (const auto& [rule, towers, hops] : variants) {
            const std::string goal(towers.rings, '1');
            const hanoi::HanoiPuzzle puzzle(towers, {}, position(goal), rule);
            const StateGraph graph = graphOf(puzzle);
            for (const auto& [other, away] : testing::hanoiDistancesFrom(goal, hops)) {
                const int node = graph.find(position(other)).value_or(0);
                const int back = testing::hanoiDistancesFrom(other, hops).at(goal);
                QCOMPARE(graph.movesToGoal(node), back);
                QCOMPARE(std::ssize(graph.wayToGoal(node)), back + 1);
                const auto moves =
                    graph.movesBetween(graph.goals().at(0), node).value_or(std::vector<Move>());
                QCOMPARE(std::ssize(moves), away);
                QVERIFY(solves(*puzzle.between(puzzle.goal(), position(other)), moves));
            }
        }
    }

    void theEightPuzzlesLayers() {
        std::vector<int> layers(31);
        for (const auto& [ignored, moves] : testing::tileDistances("123804765", 3))
            ++layers.at(moves);
        QVERIFY(graphOf(*board("3x3")).layers() == layers);
        SKIP_WITHOUT_REFERENCE();
        for (const auto& row : testing::referenceRows("eight-puzzle-depths.tsv"))
            if (std::stoi(row[0]) < 31) QCOMPARE(layers.at(std::stoi(row[0])), std::stoi(row[1]));
    }

    void anImpossibleStartAddsItsOwnHalf() {
        const auto puzzle = makePuzzle({"tiles", "2 1 / 3 0"});
        const StateGraph graph = graphOf(*puzzle);
        QCOMPARE(graph.size(), 24);
        const int start = graph.find(puzzle->start()).value_or(0);
        QVERIFY(!graph.movesToGoal(start) && graph.wayToGoal(start).empty());
        QVERIFY(!graph.movesBetween(start, graph.goals().at(0)));
    }

    void buildingIsBoundedAndCanBeCancelled() {
        QVERIFY(!StateGraph::of(*board("4x4")));
        QVERIFY(!StateGraph::of(*makePuzzle({"tiles", "2 1 / 3 0"}), {}, 20));
        std::stop_source cancelled;
        cancelled.request_stop();
        QVERIFY(!StateGraph::of(*tower(3), cancelled.get_token()));
    }

    void threePegsMakeSierpinskisTriangle() {
        const auto puzzle = tower(9);
        const StateGraph graph = graphOf(*puzzle);
        const std::vector<Point> places = layOut(*puzzle, graph);
        QCOMPARE(places.size(), 19'683U);
        for (const StateGraph::Arc& arc : graph.arcs())
            QVERIFY(std::abs((places[arc.from] - places[arc.to]).length() - 1) < 1e-9);
        QCOMPARE((places.front() - places.back()).length(), 511.0);
        QVERIFY(layOut(*tower(10), graphOf(*tower(10))).empty());
    }

    void noTwoStatesOverlap() {
        for (const PuzzlePtr& puzzle :
             {tower(0), tower(5, 3, "cyclic"), tower(5, 4), tower(4, 5, "adjacent"), board("2x2"),
              board("2x3"), makePuzzle({"tiles", "2 1 3 / 4 5 0"})}) {
            const StateGraph graph = graphOf(*puzzle);
            const std::vector<Point> places = layOut(*puzzle, graph);
            QCOMPARE(std::ssize(places), graph.size());
            for (int a = 0; a < graph.size(); ++a)
                for (int b = 0; b < a; ++b)
                    QVERIFY((places[a] - places[b]).length() > 0.9);
        }
    }

    void aTreeIsCountedLevelByLevel() {
        const PuzzlePtr puzzle = makePuzzle({.kind = "queens", .options = {{"size", "10"}}});
        const TreeLevels whole(*puzzle, puzzle->start(), 10'000);
        QVERIFY(whole.complete());
        QCOMPARE(whole.levels().front().entries.front().goals, 724);
        const State corner = puzzle->stepsFrom(puzzle->start()).front().state;
        QCOMPARE(whole.branchOf(lineTo(*puzzle, corner)).back().size(), 64);

        const TreeLevels sample(*puzzle, puzzle->start(), 1000);
        QVERIFY(!sample.complete() && !sample.levels().back().exact);
        for (std::size_t depth = 0; depth <= 10; ++depth) {
            QVERIFY(sample.levels().at(depth).entries.size() <= 1000);
            const double ratio = sample.levels()[depth].count / whole.levels()[depth].count;
            QVERIFY(ratio > 0.75 && ratio < 1.25);
        }
    }

    void growthFormulasMatchTheGraphs() {
        const auto expectRow = [](const Puzzle& puzzle) {
            const Growth growth = puzzle.growth();
            const auto row = std::ranges::find(growth.rows, true, &Growth::Row::current);
            QVERIFY(row != growth.rows.end());
            const StateGraph graph = graphOf(puzzle);
            QCOMPARE(row->states, graph.size());
            QCOMPARE(row->moves, graph.arcs().size());
            if (row->shortest) QCOMPARE(*row->shortest, graph.movesToGoal(0).value_or(-1));
        };
        for (const char* rule : {"classic", "adjacent", "cyclic"})
            for (int pegs = 3; pegs <= 5; ++pegs)
                for (int rings = 1; rings <= 5; ++rings)
                    expectRow(*tower(rings, pegs, rule));
        for (const char* size : {"2x2", "3x2", "2x4"})
            expectRow(*board(size));
    }
};

QTEST_APPLESS_MAIN(StateSpaceTest)
#include "state_space_test.moc"
