// What makes hard tile boards fast: pruning, symmetry, large tables and the wide beam.

#include "model/random.h"
#include "puzzles/catalog.h"
#include "puzzles/tiles/solver/beam.h"
#include "puzzles/tiles/solver/move_automaton.h"
#include "puzzles/tiles/solver/scorer.h"
#include "puzzles/tiles/solver/shared_round.h"
#include "puzzles/tiles/tiles_puzzle.h"
#include "search/solve.h"
#include "support/reference.h"

#include <unordered_map>

using namespace statewalk;
using namespace statewalk::tiles;

namespace {

#ifdef __SANITIZE_ADDRESS__
#define SKIP_UNDER_SANITIZER() QSKIP("The plain build runs this long test.")
#else
#define SKIP_UNDER_SANITIZER()
#endif

using Distances = std::unordered_map<State, int>;

/// Plain breadth-first search from the puzzle's start.
Distances distancesUpTo(const Puzzle& puzzle, int most) {
    Distances distances{{puzzle.start(), 0}};
    std::vector<State> queue{puzzle.start()};
    std::vector<Step> steps;
    for (std::size_t i = 0; i < queue.size() && distances[queue[i]] < most; ++i) {
        puzzle.successors(queue[i], steps);
        for (const Step& step : steps)
            if (distances.emplace(step.state, distances[queue[i]] + 1).second)
                queue.push_back(step.state);
    }
    return distances;
}

/// Every board that the machine's sequences of up to `most` moves reach, with their lengths.
std::unordered_multimap<State, int> allowedWays(const MoveAutomaton& automaton, Grid grid,
                                                State start, int most) {
    std::unordered_multimap<State, int> ways;
    const std::function<void(State, MoveAutomaton::Id, int)> walk = [&](State state,
                                                                        MoveAutomaton::Id history,
                                                                        int length) {
        ways.emplace(state, length);
        const int gap = cellOf(state, blank);
        for (Move move = 0; move < 4 && length < most; ++move)
            if (const auto next = automaton.next(history)[move]; next != MoveAutomaton::forbidden)
                walk(swapCells(state, gap, grid.neighbour(gap, move).value_or(gap)), next,
                     length + 1);
    };
    walk(start, MoveAutomaton::start(cellOf(start, blank)), 0);
    return ways;
}

/// The board with rows and columns swapped, and each tile renamed after its mirrored home.
State mirrorImage(Grid grid, State goal, State state) {
    const auto mirror = [&](int cell) {
        return grid.columnOf(cell) * grid.rows + grid.rowOf(cell);
    };
    std::vector<int> cells(grid.cells());
    for (int cell = 0; cell < grid.cells(); ++cell)
        cells[mirror(cell)] = tileAt(goal, mirror(cellOf(goal, tileAt(state, cell))));
    return pack(cells);
}

void ignoreWork(std::uint64_t /*expanded*/, std::uint64_t /*generated*/) {}

} // namespace

class HardBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void pruningKeepsAShortestWayToEveryBoard() {
        constexpr int depth = 8;
        for (const Grid grid : {Grid{2, 2}, {2, 4}, {3, 3}, {4, 3}, {4, 4}}) {
            const MoveAutomaton automaton(grid, depth);
            for (int gap = 0; gap < grid.cells(); gap += 3) {
                const State start = swapCells(blankFirstGoal(grid), 0, gap);
                const auto ways = allowedWays(automaton, grid, start, depth + 4);
                for (const auto& [state, distance] :
                     distancesUpTo(TilesPuzzle(grid, start, start), depth + 4)) {
                    const auto [first, last] = ways.equal_range(state);
                    const auto shortest =
                        std::count(first, last, std::pair<const State, int>(state, distance));
                    QVERIFY(shortest >= 1);
                    QVERIFY(distance > depth || shortest == 1);
                }
            }
        }
    }

    void aBoardThatIsItsOwnMirrorImageNeedsHalfTheMoves() {
        const Grid grid{3, 3};
        const SolverContext context{.checkpoint = ignoreWork};
        for (const State goal : {blankLastGoal(grid), spiralGoal(grid)}) {
            const TilesPuzzle solved(grid, goal, goal);
            const PatternViews views = patternViews(grid, goal, 1);
            IdaStar idaStar(grid, views, 10);
            int symmetric = 0;
            std::vector<Step> steps;
            for (const auto& [state, distance] : distancesUpTo(solved, 31)) {
                if (state == goal || mirrorImage(grid, goal, state) != state) continue;
                ++symmetric;
                solved.successors(state, steps);
                QCOMPARE(2 * idaStar.expandStart(idaStar.waypointAt(state), 50).size(),
                         steps.size());
                const auto moves = searchRound(idaStar, state, distance, 1, context)
                                       .moves.value_or(std::vector<Move>());
                QCOMPARE(solved.startingAt(state)->follow(moves).end(), goal);
            }
            QVERIFY(symmetric > 20);
        }
    }

    void aSlideUpdatesTheScoreAsIfItWereCountedAfresh() {
        Random random(2);
        for (const Grid grid : {Grid{2, 2}, {2, 5}, {5, 3}, {5, 5}}) {
            State state = spiralGoal(grid);
            const Scorer scorer(grid, state);
            const LinearConflict conflicts(grid, state);
            const Slides slides(grid);
            ScoredBoard board = scorer.scored(state);
            for (int moves = 0; moves < 2000; ++moves) {
                const auto choices = slides.from(board.gap, board.move);
                const Slide slide = choices[random.below(static_cast<int>(choices.size()))];
                state = swapCells(state, board.gap, slide.cell);
                const ScoredBoard parent = board;
                scorer.make(board, parent, slide, scorer.after(parent, slide));
                QCOMPARE(board.estimate, conflicts(state));
                QCOMPARE(board.score, scorer.scored(state).score);
                QCOMPARE(board.hash, scorer.scored(state).hash);
                QCOMPARE(board.score == 0, state == spiralGoal(grid));
            }
        }
    }

    void aBeamThatHoldsEveryBoardFindsAShortestSolutionAndNoShorterOne() {
        const Grid grid{2, 3};
        const State goal = blankLastGoal(grid);
        for (const auto& [state, distance] : distancesUpTo(TilesPuzzle(grid, goal, goal), 21)) {
            const auto moves =
                beamSearch(grid, state, goal, 360, 50, ignoreWork).value_or(std::vector<Move>());
            QCOMPARE(std::ssize(moves), distance);
            QCOMPARE(TilesPuzzle(grid, state, goal).follow(moves).end(), goal);
            QVERIFY(state == goal || !beamSearch(grid, state, goal, 360, distance, ignoreWork));
        }
    }

    void answersOnFiveByFiveAreNearTheShortest() {
        SKIP_WITHOUT_REFERENCE();
        SKIP_UNDER_SANITIZER();
        const auto rows = testing::referenceRows("korf24.tsv");
        int found = 0;
        int shortest = 0;
        for (std::size_t i = 0; i < rows.size(); i += 5) {
            const PuzzlePtr puzzle = makePuzzle({"tiles", rows[i][1], "blank-first"});
            const Outcome outcome = solve(*puzzle, {.budget = {.nodes = 6'000'000}});
            QVERIFY(puzzle->isGoal(outcome.path.end()) &&
                    outcome.lowerBound <= std::stoi(rows[i][2]));
            found += outcome.path.length();
            shortest += std::stoi(rows[i][2]);
        }
        QVERIFY(found >= shortest && found <= 1.05 * shortest);
    }

    void anEightyMoveBoardIsProvenWithLargeTables() {
        SKIP_UNDER_SANITIZER();
        const PuzzlePtr puzzle = makePuzzle({"tiles", "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1"});
        const Outcome outcome = solve(*puzzle, {.budget = {.nodes = 100'000'000, .seconds = 500}});
        QVERIFY(outcome.optimal && puzzle->isGoal(outcome.path.end()));
        QCOMPARE(outcome.path.length(), 80);
    }

    void largeTablesGiveKorfsLengths() {
        SKIP_WITHOUT_REFERENCE();
        SKIP_UNDER_SANITIZER();
        const Grid grid{4, 4};
        const PatternViews views = patternViews(grid, blankFirstGoal(grid), 2, TableSize::Large);
        const IdaStar idaStar(grid, views, 12);
        const SolverContext context{.checkpoint = ignoreWork};
        for (const auto& row : testing::referenceRows("korf100.tsv")) {
            const State start = makePuzzle({"tiles", row[1], "blank-first"})->start();
            int bound = patternEstimate(views, start);
            while (bound < 80 && !searchRound(idaStar, start, bound, 1, context).moves)
                bound += 2;
            QCOMPARE(bound, std::stoi(row[2]));
        }
    }
};

QTEST_APPLESS_MAIN(HardBoardsTest)
#include "hard_boards_test.moc"
