#include "model/random.h"
#include "puzzles/catalog.h"
#include "puzzles/tiles/solver/pattern_view.h"
#include "puzzles/tiles/tiles_puzzle.h"
#include "search/solve.h"
#include "support/reference.h"

#include <deque>
#include <future>
#include <numeric>

using namespace statewalk;
using tiles::Grid;

namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr std::size_t stride = 11; // the plain build solves every board
#else
constexpr std::size_t stride = 1;
#endif

/// The cell of each tile of a pattern, and last that of the blank.
using Cells = std::vector<int>;

/// Plain breadth-first search, in which only the pattern's tiles cost a move.
std::map<Cells, int> patternDistances(Grid grid, const Cells& home) {
    std::map<Cells, int> distances;
    std::deque<std::pair<Cells, int>> queue{{home, 0}};
    while (!queue.empty()) {
        const auto [cells, distance] = queue.front();
        queue.pop_front();
        if (!distances.emplace(cells, distance).second) continue;
        for (int cell = 0; cell < grid.cells(); ++cell) {
            if (grid.distance(cell, cells.back()) != 1) continue;
            Cells next = cells;
            std::ranges::replace(next, cell, cells.back());
            const bool free = next == cells;
            next.back() = cell;
            queue.insert(free ? queue.begin() : queue.end(), {next, distance + (free ? 0 : 1)});
        }
    }
    return distances;
}

/// With a goal drawn at random, but for its blank.
PuzzlePtr wandered(Grid grid, int blankHome, int moves, Random& random) {
    std::vector<int> cells(grid.cells());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    std::swap(*std::ranges::find(cells, 0), cells[blankHome]);
    const tiles::TilesPuzzle solved(grid, tiles::pack(cells), tiles::pack(cells));
    return solved.startingAt(wanderFromGoal(solved, moves, random));
}

const Setup hardestFifteen{"tiles", "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1"};

} // namespace

class FastProofTest : public QObject {
    Q_OBJECT

private slots:
    // First, while no table has been built.
    void threadsMayWantTheSameTablesAtOnce() {
        Random random(5);
        const PuzzlePtr puzzle = wandered({3, 4}, 0, 40, random);
        const auto work = [&] { return solve(*puzzle, {.budget = {.threads = 2}}).path; };
        auto other = std::async(std::launch::async, work);
        QCOMPARE(work(), other.get());
    }

    void tablesAgreeWithBreadthFirstSearch() {
        const std::vector<std::pair<Grid, Cells>> patterns{
            {{4, 4}, {13, 14, 15, 0}},          {{3, 3}, {1, 3, 0, 6, 4}},
            {{2, 4}, {1, 2, 3, 5, 6, 7, 0}},    {{4, 2}, {7, 1, 4, 2, 3, 5}},
            {{2, 4}, {1, 2, 3, 4, 5, 6, 7, 0}}, {{5, 5}, {24, 6, 7}}};
        for (const auto& [grid, home] : patterns) {
            const auto tilesOf = [](const Cells& all) {
                return std::span(all).first(all.size() - 1);
            };
            const tiles::PatternTable table(
                std::make_shared<tiles::Placements>(grid, home.size() - 1), tilesOf(home),
                home.back());
            const auto distances = patternDistances(grid, home);
            for (const auto& [cells, distance] : distances) {
                const auto entry = table.lookUp(tilesOf(cells), cells.back());
                QCOMPARE(entry.distance, distance);
                for (std::size_t tile = 0; tile + 1 < cells.size(); ++tile) {
                    if (grid.distance(cells[tile], cells.back()) != 1) continue;
                    Cells next = cells;
                    std::swap(next[tile], next.back());
                    QCOMPARE(distance + table.slide(entry, cells[tile], cells.back()).change(),
                             distances.at(next));
                }
            }
        }
    }

    void everyShapeAndGoalAgreesWithPlainAStar() {
        Random random(11);
        for (std::size_t count = 0;
             const Grid grid :
             {Grid{4, 4}, {2, 2}, {2, 5}, {5, 2}, {3, 3}, {3, 4}, {5, 3}, {4, 5}, {5, 5}}) {
            for (int home = 0; home < grid.cells(); home += grid.cells() > 16 ? 13 : 1) {
                if (count++ % stride != 0) continue;
                const PuzzlePtr puzzle = wandered(grid, home, 30, random);
                const Path shortest = solve(*puzzle, {"astar", "linear-conflict"}).path;
                const Outcome outcome = solve(*puzzle);
                QVERIFY(outcome.optimal && puzzle->isGoal(outcome.path.end()));
                QCOMPARE(outcome.path.length(), shortest.length());

                const Heuristic pdb = puzzle->heuristic("pdb");
                const Heuristic manhattan = puzzle->heuristic("manhattan");
                for (int made = 0; made <= shortest.length(); ++made) {
                    const State state = shortest.stateAfter(made);
                    QVERIFY(pdb.estimate(state) <= shortest.length() - made);
                    QVERIFY(pdb.estimate(state) >= manhattan.estimate(state));
                }
            }
        }
    }

    void korfsHundred() {
        SKIP_WITHOUT_REFERENCE();
        const auto rows = testing::referenceRows("korf100.tsv");
        QCOMPARE(rows.size(), 100U);
        for (std::size_t i = 0; i < rows.size(); i += stride) {
            const PuzzlePtr puzzle = makePuzzle({"tiles", rows[i][1], "blank-first"});
            const Outcome outcome = solve(*puzzle);
            QVERIFY(outcome.optimal && puzzle->isGoal(outcome.path.end()));
            QCOMPARE(outcome.path.length(), std::stoi(rows[i][2]));
        }
    }

    void theAnswerDoesNotDependOnTheThreads() {
        Random random(3);
        for (int trial = 0; trial < 4; ++trial) {
            const PuzzlePtr puzzle = wandered({4, 4}, 0, 200, random);
            const Outcome alone = solve(*puzzle, {.budget = {.threads = 1}});
            QVERIFY(alone.optimal);
            for (const int threads : {2, 7}) {
                const Outcome shared = solve(*puzzle, {.budget = {.threads = threads}});
                QCOMPARE(shared.path, alone.path);
                QCOMPARE(shared.counters, alone.counters);
            }
        }
    }

    void beamsFromBothEndsDoNotDependOnTheThreads() {
        Random random(4);
        const PuzzlePtr puzzle = wandered({5, 5}, 0, 2000, random);
        for (const std::uint64_t nodes : {30'000, 100'000, 400'000}) {
            const Outcome alone = solve(*puzzle, {.budget = {.nodes = nodes, .threads = 1}});
            const Outcome shared = solve(*puzzle, {.budget = {.nodes = nodes, .threads = 2}});
            QVERIFY(alone.solved() && !alone.optimal && puzzle->isGoal(alone.path.end()));
            QCOMPARE(shared.path, alone.path);
            QCOMPARE(shared.counters, alone.counters);
        }
    }

    void buildingLargeTablesCanBeStoppedOnEveryThread() {
        int polls = 0;
        const auto stopSoon = [&] {
            if (++polls == 3) throw std::runtime_error("stop");
        };
        QVERIFY_THROWS_EXCEPTION(
            std::runtime_error,
            tiles::patternSplit({3, 5}, 0, 2, tiles::TableSize::Large, stopSoon));
        QCOMPARE(polls, 3);
    }

    void theBoundsCloseInUntilItIsCancelled() {
        const PuzzlePtr puzzle = makePuzzle(hardestFifteen);
        std::stop_source stop;
        std::vector<Outcome> reports;
        const auto watch = [&](const Outcome& soFar) {
            if (soFar.solved()) reports.push_back(soFar);
            if (soFar.solved() && soFar.path.length() < reports.front().path.length())
                stop.request_stop();
        };
        const Outcome last = solve(
            *puzzle, {.budget = {.cancel = stop.get_token(), .threads = 3}, .onProgress = watch});
        QVERIFY(last.solved() && !last.optimal &&
                last.reason.find("cancelled") != std::string::npos);
        QVERIFY(last.lowerBound > reports.front().lowerBound);
        for (const Outcome& report : reports) {
            QVERIFY(puzzle->isGoal(report.path.end()));
            QVERIFY(report.lowerBound <= 80 && report.path.length() >= 80);
        }
    }

    void aLimitStopsEveryThread() {
        const Outcome outcome =
            solve(*makePuzzle(hardestFifteen), {.budget = {.nodes = 300'000, .threads = 4}});
        QVERIFY(outcome.solved() && !outcome.optimal && outcome.counters.generated <= 300'000);
    }

    void towersOnManyPegsNeedNoSearch() {
        for (const auto& [pegs, length] :
             {std::pair{4, 289}, {5, 111}, {6, 89}, {7, 67}, {8, 65}}) {
            const Outcome outcome = solve(*makePuzzle(
                {.kind = "hanoi", .options = {{"rings", "20"}, {"pegs", std::to_string(pegs)}}}));
            QCOMPARE(outcome.path.length(), length);
            QCOMPARE(outcome.optimal, pegs == 4);
            QCOMPARE(outcome.counters.generated, 0U);
        }
    }

    void fourPegsAgreeWithBreadthFirstSearchUnderEveryRule() {
        Random random(9);
        for (const char* rule : {"classic", "adjacent", "cyclic"}) {
            const PuzzlePtr tower = makePuzzle(
                {.kind = "hanoi", .options = {{"rings", "6"}, {"pegs", "4"}, {"rule", rule}}});
            for (int trial = 0; trial < 30; ++trial) {
                const State goal = tower->shuffled(Difficulty::Hard, random);
                const PuzzlePtr puzzle = tower->between(
                    tower->shuffled(trial % 2 ? Difficulty::Hard : Difficulty::Medium, random),
                    goal);
                const Outcome outcome = solve(*puzzle);
                QVERIFY(outcome.optimal && puzzle->isGoal(outcome.path.end()));
                QCOMPARE(outcome.path.length(), solve(*puzzle, {"bfs"}).path.length());
            }
        }
    }
};

QTEST_APPLESS_MAIN(FastProofTest)
#include "fast_proof_test.moc"
