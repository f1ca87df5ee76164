#include "model/random.h"
#include "puzzles/catalog.h"
#include "puzzles/hanoi/hanoi_puzzle.h"
#include "puzzles/tiles/tiles_puzzle.h"
#include "search/solve.h"
#include "support/oracle.h"
#include "support/reference.h"

#include <future>

using namespace statewalk;

namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(_WIN32) // Wine's heap is as slow, with two threads
constexpr std::size_t stride = 211;                  // the plain build solves every board
#else
constexpr std::size_t stride = 1;
#endif

State board(const std::string& digits) {
    std::vector<int> cells;
    for (const char digit : digits)
        cells.push_back(digit - '0');
    return tiles::pack(cells);
}

State position(const std::string& pegs) {
    State state;
    for (int ring = 1; const char peg : pegs)
        state = hanoi::withRingOn(state, ring++, peg - '0');
    return state;
}

bool replays(const Puzzle& puzzle, const Path& path) {
    State state = puzzle.start();
    for (const Step& step : path.steps) {
        if (puzzle.tryMove(state, step.move) != step) return false;
        state = step.state;
    }
    return puzzle.isGoal(state);
}

/// -1 unless the answer is legal and claims to be shortest.
int provenLength(const Puzzle& puzzle) {
    const Outcome outcome = solve(puzzle);
    return outcome.solved() && outcome.optimal && replays(puzzle, outcome.path)
               ? outcome.path.length()
               : -1;
}

const Setup hardestFifteen{"tiles", "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1"};

} // namespace

class ShortestTest : public QObject {
    Q_OBJECT

private slots:
    void everyEightPuzzle() {
        const auto distances = testing::tileDistances("123804765", 3);
        QCOMPARE(distances.size(), 181440U);
        const std::vector<std::pair<std::string, int>> boards(distances.begin(), distances.end());
        const auto firstWrong = [&](std::size_t from) {
            for (std::size_t i = from; i < boards.size(); i += 2 * stride) {
                const tiles::TilesPuzzle puzzle({3, 3}, board(boards[i].first), board("123804765"));
                if (provenLength(puzzle) != boards[i].second) return boards[i].first;
            }
            return std::string();
        };
        auto odd = std::async(std::launch::async, firstWrong, 1);
        QCOMPARE(firstWrong(0), "");
        QCOMPARE(odd.get(), "");
    }

    void parityAgreesWithTheOracleOnEveryArrangement() {
        const std::vector<std::pair<std::string, int>> goals{
            {"1230", 2}, {"123450", 2}, {"402531", 3}, {"71203465", 4}, {"12345670", 2}};
        for (const auto& [goal, columns] : goals) {
            const auto distances = testing::tileDistances(goal, columns);
            const tiles::Grid grid{static_cast<int>(goal.size()) / columns, columns};
            std::string digits = goal;
            std::ranges::sort(digits);
            do {
                const tiles::TilesPuzzle puzzle(grid, board(digits), board(goal));
                QCOMPARE(!puzzle.obstacle(), distances.contains(digits));
                if (goal.size() <= 6 && distances.contains(digits))
                    QCOMPARE(provenLength(puzzle), distances.at(digits));
            } while (std::ranges::next_permutation(digits).found);
        }
    }

    void everyPairOfSmallTowers() {
        for (const auto& [rings, pegs] : {std::pair{1, 3}, {2, 3}, {5, 3}, {3, 4}, {2, 5}})
            for (const auto& [goal, ignored] :
                 testing::hanoiDistances(std::string(rings, '0'), pegs))
                for (const auto& [start, moves] : testing::hanoiDistances(goal, pegs))
                    QCOMPARE(provenLength(hanoi::HanoiPuzzle({rings, pegs}, position(start),
                                                             position(goal))),
                             moves);
    }

    void sampledPairsOnFourPegs() {
        const std::string goal = stride == 1 ? "2013310232" : "2013310";
        const auto distances = testing::hanoiDistances(goal, 4);
        Random random(7);
        for (int trial = 0; trial < 12; ++trial) {
            std::string start = goal;
            for (char& peg : start)
                peg = static_cast<char>('0' + random.below(4));
            const hanoi::HanoiPuzzle puzzle({static_cast<int>(goal.size()), 4}, position(start),
                                            position(goal));
            QCOMPARE(provenLength(puzzle), distances.at(start));
            QVERIFY(replays(puzzle, puzzle.recipe({}).value_or(DirectSolution{}).path));
        }
    }

    void twentyRings() {
        QCOMPARE(provenLength(*makePuzzle({.kind = "hanoi", .options = {{"rings", "20"}}})),
                 (1 << 20) - 1);
    }

    void fullTowersMatchFrameStewart() {
        SKIP_WITHOUT_REFERENCE();
        for (const auto& row : testing::referenceRows("hanoi-lengths.tsv"))
            for (const int pegs : {4, 5}) {
                const auto puzzle =
                    makePuzzle({.kind = "hanoi",
                                .options = {{"rings", row[0]}, {"pegs", std::to_string(pegs)}}});
                const DirectSolution recipe = puzzle->recipe({}).value_or(DirectSolution{});
                QCOMPARE(recipe.path.length(), std::stoi(row[pegs - 2]));
                QCOMPARE(recipe.shortest, pegs == 4);
                QVERIFY(replays(*puzzle, recipe.path));
            }
    }

    void heuristicsNeverOverestimate() {
        const tiles::TilesPuzzle eight({3, 3}, {}, board("123456780"));
        const hanoi::HanoiPuzzle towers({6, 4}, {}, position("301120"));
        const auto check = [](const Puzzle& puzzle, const testing::Distances& distances,
                              auto read) {
            for (const Heuristic& heuristic : puzzle.heuristics())
                for (const auto& [state, moves] : distances)
                    QVERIFY2(!heuristic.admissible || heuristic.estimate(read(state)) <= moves,
                             state.c_str());
        };
        check(eight, testing::tileDistances("123456780", 3), board);
        check(towers, testing::hanoiDistances("301120", 4), position);
    }

    void knownTraps() {
        const auto textbook = makePuzzle({"tiles", "724506831", "blank-first"});
        QCOMPARE(textbook->heuristic("misplaced").estimate(textbook->start()), 8);
        QCOMPARE(textbook->heuristic("manhattan").estimate(textbook->start()), 18);
        const auto reversed = makePuzzle({"tiles", "870654321", "blank-last"});
        QCOMPARE(reversed->heuristic("linear-conflict").estimate(reversed->start()), 26);
        const auto cheaperPath = makePuzzle({"tiles", "123867405", "blank-last"});
        QCOMPARE(solve(*cheaperPath, {"astar", "manhattan"}).path.length(), 11);
    }

    void aLimitLeavesAnUnprovenAnswerAndABound() {
        const auto puzzle = makePuzzle(hardestFifteen);
        const Outcome outcome = solve(*puzzle, {.budget = {.nodes = 400'000}});
        QVERIFY(outcome.solved() && !outcome.optimal && replays(*puzzle, outcome.path));
        QVERIFY(outcome.path.length() >= 80);
        QVERIFY(outcome.lowerBound > 50 && outcome.lowerBound <= 80);
        QVERIFY(outcome.counters.generated <= 400'000);
    }

    void everyBudgetStopsASearch() {
        std::stop_source cancelled;
        cancelled.request_stop();
        const std::vector<std::pair<Budget, QString>> budgets{
            {{.nodes = 1000}, "1,000 nodes"},
            {{.seconds = 0.001}, "time limit"},
            {{.bytes = 1 << 20}, "1 MB"},
            {{.cancel = cancelled.get_token()}, "cancelled"}};
        for (const auto& [budget, reason] : budgets) {
            const Outcome outcome =
                solve(*makePuzzle(hardestFifteen), {.algorithm = "astar", .budget = budget});
            QCOMPARE(outcome.status, Status::Limit);
            QVERIFY2(QString::fromStdString(outcome.reason).contains(reason),
                     outcome.reason.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(ShortestTest)
#include "shortest_test.moc"
