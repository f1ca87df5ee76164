#include "model/incomplete_setup.h"
#include "model/random.h"
#include "model/stage.h"
#include "model/storyboard.h"
#include "puzzles/catalog.h"
#include "puzzles/maze/view/sprites.h"
#include "search/solve.h"
#include "terminal/terminal.h"

#include <QTest>

using namespace statewalk;

namespace {

constexpr double noWay = 1e9;
constexpr auto clean = "S.#\n#..\n#.G\n";
constexpr auto movingAi = "type octile\nheight 2\nwidth 3\nmap\nG.T\n@S.\n";

Setup drawn(const std::string& source, const char* start = "", const char* goal = "") {
    return {.kind = "maze", .start = start, .goal = goal, .source = source};
}

Setup withDiagonals(Setup setup) {
    setup.options["diagonal"] = "yes";
    return setup;
}

PuzzlePtr generated(const char* style, const char* size, int seed) {
    return makePuzzle(
        {.kind = "maze",
         .options = {{"generate", style}, {"size", size}, {"seed", std::to_string(seed)}}});
}

/// The maze as it would be saved, or the complaint.
QString reading(const Setup& setup) {
    try {
        return QString::fromStdString(makePuzzle(setup)->setup().source);
    } catch (const InputError& error) {
        return error.what();
    }
}

/// Bellman and Ford's method, on the text itself, from its first cell to its last.
double oracleCost(const std::vector<std::string>& rows, bool diagonal) {
    const int size = static_cast<int>(rows.size());
    std::vector<double> best(rows.size() * rows.size(), noWay);
    best[0] = 0;
    for (bool improved = true; std::exchange(improved, false);) {
        for (int from = 0; from < size * size; ++from) {
            for (int to = 0; to < size * size; ++to) {
                const int y = from / size, x = from % size, v = to / size, u = to % size;
                const double length = std::hypot(y - v, x - u);
                if (length > (diagonal ? 1.5 : 1)) continue;
                if (rows[v][u] == '#' || rows[y][u] == '#' || rows[v][x] == '#') continue;
                const double cost =
                    best[from] + length * (rows[v][u] == '.' ? 1 : rows[v][u] - '0');
                improved |= cost < best[to];
                best[to] = std::min(best[to], cost);
            }
        }
    }
    return best.back();
}

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

private slots:
    void meetingInTheMiddleIsNotEnough() {
        const PuzzlePtr puzzle = makePuzzle(withDiagonals(drawn("S..#\n.#..\n..#.\n...G\n")));
        for (const char* algorithm : {"auto", "ucs", "astar", "idastar", "bidirectional"})
            QVERIFY2(std::abs(solve(*puzzle, {algorithm}).path.cost() - 5.41421) < 1e-5, algorithm);
    }

    void agreesWithAnOracle() {
        Random random(1);
        int walledOff = 0;
        for (int trial = 0; trial < 120; ++trial) {
            std::vector<std::string> rows(7);
            std::string source;
            for (std::string& row : rows)
                while (row.size() < rows.size())
                    row += "......##29"[random.below(10)];
            rows.front().front() = '.';
            rows.back().back() = '4';
            for (const std::string& row : rows)
                source += row + '\n';
            const bool diagonal = trial % 2 == 1;
            const Setup setup = drawn(source, "(1,1)", "(7,7)");
            const PuzzlePtr puzzle = makePuzzle(diagonal ? withDiagonals(setup) : setup);
            const double least = oracleCost(rows, diagonal);
            QCOMPARE(puzzle->obstacle().has_value(), least == noWay);
            walledOff += least == noWay;
            if (least == noWay) continue;
            for (const char* algorithm : {"auto", "ucs", "bidirectional"})
                QCOMPARE(solve(*puzzle, {algorithm}).path.cost(), least);
            for (const Heuristic& heuristic : puzzle->heuristics())
                if (heuristic.admissible)
                    QCOMPARE(solve(*puzzle, {"astar", heuristic.name}).path.cost(), least);
        }
        QVERIFY(walledOff > 5 && walledOff < 60);
    }

    void heuristicsMeasureAndOwnUp() {
        const PuzzlePtr puzzle = makePuzzle(withDiagonals(drawn("S....\n.....\n.....\n....G\n")));
        const std::map<std::string, double> expected{
            {"manhattan", 7}, {"octile", 1 + 3 * std::sqrt(2)}, {"euclidean", 5}};
        for (const auto& [name, value] : expected) {
            const Heuristic heuristic = puzzle->heuristic(name);
            QCOMPARE(heuristic.estimate(puzzle->start()), value);
            QCOMPARE(heuristic.admissible, name != "manhattan");
            double sum = 0;
            for (const Heuristic::Term& term : heuristic.explain(puzzle->start()))
                sum += term.value;
            QCOMPARE(sum, value);
        }
        QCOMPARE(puzzle->heuristic().name, "octile");
        QCOMPARE(makePuzzle(drawn(clean))->heuristic().name, "manhattan");
    }

    void readsEveryFormat() {
        for (const char* text : {"A #\n#\n# B", "\xef\xbb\xbfs.#  \r\n\r\n#..\t\r\n#.g\r\n\r\n",
                                 "S\t\t#\n#\t\t\n#\t\tG", "S,.,#\n#,.,.\n#,.,G",
                                 "S . #\n# . .\n# . G", "P %\n%\n% .", "S1#\n#11\n#1G"})
            QCOMPARE(reading(drawn(text)), clean);
        for (const char* text : {"001\n100\n100", "0.0,0.0,1.0\n1.000e+00,0,0\n1,0,0",
                                 "0 0 1\n1 0 0\n1 0 0", "[[0,0,1],[1,0,0],[1,0,0]]"})
            QCOMPARE(reading(drawn(text, "1,1", "row 3, column 3")), clean);
        QCOMPARE(reading(drawn("S #\n\n# G")), "S.#\n...\n#.G\n");
        QCOMPARE(reading(drawn(movingAi, "(1,2)", "(2,3)")), ".S#\n#.G\n");
        QCOMPARE(reading(drawn(clean, "(2,2)", "(1,1)")), "G.#\n#S.\n#..\n");
    }

    void aScenarioCountsColumnsFirstAndFromZero() {
        Setup setup = drawn(movingAi);
        setup.options["scenario"] =
            "version 1\n0\tmy map.map\t3\t2\t0\t0\t1\t0\t1\n"
            "0\tmy map.map\t3\t2\t1\t0\t2\t1\t2\n0 other.map 9 9 0 0 1 0 1\n";
        QVERIFY(reading(setup).contains("from 1 to 3. Choose one with --problem"));
        setup.options["problem"] = "2";
        QCOMPARE(reading(setup), ".S#\n#.G\n");
        setup.options["problem"] = "3";
        QVERIFY(reading(setup).contains("for another map"));
    }

    void namesEachFault() {
        const std::vector<std::pair<Setup, const char*>> faults{
            {drawn("S..\n..\n..G"), "Line 2: The rows are of unequal length"},
            {drawn(clean, "(1,3)"), "The start (1,3) is on a wall"},
            {drawn(clean, "", "(4,1)"), "The goal (4,1) is outside the maze"},
            {drawn(clean, "(0,1)"), "counted from 1"},
            {drawn(clean, "x=1, y=2"), "the row and then the column"},
            {drawn("S.S\n..G"), "Line 1, character 3: This is a second start"},
            {drawn("S.é\n..G"), "Line 1, character 3: \"é\" means nothing"},
            {drawn("%P" + std::string(1001, '.')), "marks 1,001 goals"},
            {drawn("01\n00"), "no start and no goal"},
            {drawn("0 1.01\n0 0"), "Line 1, character 4"},
            {drawn("11\n11"), "Every cell of the maze is a wall"},
            {drawn(movingAi), "no start and no goal"},
            {drawn("type octile\nheight 3000\nwidth 3\nmap\n"), "2048x2048"},
            {drawn("SG" + std::string(2047, '.')), "2048x2048"},
            {{.kind = "maze", .options = {{"size", "2049x9"}}}, "2048x2048"}};
        for (const auto& [setup, words] : faults)
            QVERIFY2(reading(setup).contains(words), qPrintable(reading(setup)));
        const Outcome outcome = solve(*makePuzzle(withDiagonals(drawn("S.#\n.#G"))));
        QVERIFY(outcome.status == Status::Unreachable);
        QVERIFY(outcome.reason.starts_with("The goal (2,3) is walled off"));
    }

    void savingLosesNoCostUnderALetter() {
        for (const char* start : {"(1,1)", "(1,2)", "(1,3)"}) {
            for (const char* goal : {"(1,1)", "(1,2)"}) {
                const Setup setup = makePuzzle(drawn(".57", start, goal))->setup();
                QVERIFY(setup.source.find('7') != std::string::npos);
                QVERIFY(makePuzzle(drawn(setup.source))->setup() == setup);
            }
        }
    }

    void anyOfSeveralGoalsWillDo() {
        const PuzzlePtr puzzle = makePuzzle(drawn("G..S#G\n....9G\n"));
        QCOMPARE(puzzle->sayGoals(), "(1,1), (1,6) or (2,6)");
        QCOMPARE(puzzle->heuristic().estimate(puzzle->start()), 2);
        for (const char* algorithm : {"auto", "ucs", "idastar", "bidirectional"}) {
            const Outcome outcome = solve(*puzzle, {.algorithm = algorithm});
            QCOMPARE(puzzle->writeMoves(outcome.path), "[left,left,left]");
            QVERIFY(outcome.optimal);
        }
        QCOMPARE(makePuzzle(drawn("%P..%"))->sayGoals(), "(1,3) or (1,4)");
        QVERIFY(!makePuzzle(drawn("G#SG"))->obstacle() && makePuzzle(drawn("G#S#G"))->obstacle());

        Setup onCosts = drawn("S5.7", "", "(1,4)");
        onCosts.moreGoals = {"(1,3)", "(1,2)"};
        QCOMPARE(reading(onCosts), "S5G7\ngoal (1,2)\ngoal (1,4)\n");
        QCOMPARE(reading(makePuzzle(onCosts)->setup()), reading(onCosts));
    }

    void theEditorAddsMovesAndRemovesGoals() {
        PuzzlePtr puzzle = makePuzzle(drawn("S...G\n"));
        const auto use = [&](int tool, Gesture::Kind kind, int column) {
            const Point point = maze::centreOf({0, column});
            const Reaction reaction = puzzle->stage()->edit(
                puzzle->start(), {.kind = kind, .point = point, .tool = tool, .strokeFrom = point});
            if (reaction.redrawn) puzzle = reaction.redrawn;
            return puzzle->setup().source;
        };
        constexpr int goal = 5;
        constexpr int moreGoals = 6;
        QCOMPARE(use(moreGoals, Gesture::Kind::Click, 1), "SG..G\n");
        QCOMPARE(use(goal, Gesture::Kind::Stroke, 3), "SG.G.\n");
        const Picture picture = puzzle->stage()->picture({puzzle->start(), puzzle->start()});
        QCOMPARE(std::ranges::count(picture.sprites, Role::Solution, &Sprite::role), 2);
        QCOMPARE(use(moreGoals, Gesture::Kind::Click, 1), "S..G.\n");
        QCOMPARE(use(moreGoals, Gesture::Kind::Click, 3), "S..G.\n");
    }

    void readsMoves() {
        const PuzzlePtr eight = makePuzzle(withDiagonals(drawn(clean)));
        QVERIFY(eight->readMoves("up-left, Up, left, down_right NE") ==
                std::vector<Move>({4, 1, 0, 6, 5}));
        QVERIFY_THROWS_EXCEPTION(InputError, (void)eight->readMoves("UL"));
        const PuzzlePtr four = makePuzzle(drawn(clean));
        for (const char* text : {"RDD", "right-down-down", "East\nSouth\nSouth"})
            QVERIFY2(four->readMoves(text) == std::vector<Move>({2, 3, 3}), text);
    }

    void aPerfectMazeIsATreeAndLoopsAddToIt() {
        const auto loopsIn = [](const PuzzlePtr& puzzle) {
            double passages = 0;
            puzzle->forEachState([&](State state) {
                passages += puzzle->stepsFrom(state).size() / 2.0;
                return !puzzle->startingAt(state)->obstacle();
            });
            return passages - (puzzle->stateCount() - 1);
        };
        for (int seed = 0; seed < 10; ++seed) {
            QCOMPARE(loopsIn(generated("perfect", "12x17", seed)), 0);
            QVERIFY(loopsIn(generated("loops", "12x17", seed)) > 0);
        }
        QVERIFY(generated("perfect", "21", 1)->setup() != generated("perfect", "21", 2)->setup());
        QCOMPARE(generated("perfect", "5x9", 7)->setup().source.c_str(),
                 "#########\n#S#...#.#\n#.#.#.#.#\n#...#..G#\n#########\n");
    }

    void aFastStrokeLeavesNoGap() {
        const PuzzlePtr field = generated("empty", "9x30", 0);
        const Reaction reaction =
            field->stage()->edit(field->start(), {.kind = Gesture::Kind::Stroke,
                                                  .point = maze::centreOf({-2, 27}),
                                                  .strokeFrom = maze::centreOf({10, 1})});
        QVERIFY(reaction.redrawn && reaction.redrawn->obstacle());
    }

    void theTerminalFollowsTheWalkerAndSeekingEqualsPlaying() {
        const PuzzlePtr puzzle = generated("loops", "41x101", 3);
        const auto storyboard = puzzle->storyboard();
        const Path path = solve(*puzzle).path;
        QVERIFY(path.length() > 100);
        vt::Terminal played;
        played.feed(storyboard->draw(path.start));
        for (int i = 0; i < path.length(); ++i) {
            for (const std::string& frame : storyboard->frames(path.stateAfter(i), path.steps[i]))
                played.feed(frame);
            vt::Terminal sought;
            sought.feed(storyboard->draw(path.steps[i].state));
            QVERIFY(played.screen().cells() == sought.screen().cells());
            QCOMPARE(QString::fromStdString(played.screen().text()).count("()"), 1);
        }
    }
};

QTEST_APPLESS_MAIN(MazeTest)
#include "maze_test.moc"
