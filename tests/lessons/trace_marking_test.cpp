#include "lessons/marking/hand_in.h"
#include "lessons/marking/marks.h"
#include "lessons/marking/state_list.h"
#include "lessons/marking/trace_judge.h"
#include "model/random.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/core/courses.h"
#include "search/trace/trace.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <QTest>

using namespace statewalk;

namespace {

PuzzlePtr graphOf(const std::string& edges, const std::string& start, const std::string& goal) {
    return makePuzzle({"graph", start, goal, {}, "from,to,cost\n" + edges});
}

PuzzlePtr examGraph() {
    return makePuzzle({"graph",
                       "S",
                       "G",
                       {{"estimates", "node,h\nS,5\nA,4\nB,5\nC,3\nG,0\n"}},
                       "from,to,cost\nS,B,2\nS,A,1\nA,C,2\nB,C,4\nC,G,3\nB,G,9\n"});
}

SearchConfig searchOf(const std::string& algorithm, const std::string& course = "none") {
    SearchConfig search{algorithm};
    search.set("course", course);
    return search;
}

/// The states that were read, or the message.
QString reading(const PuzzlePtr& puzzle, const std::string& text) {
    try {
        return QString::fromStdString(writeStateList(*puzzle, readStateList(*puzzle, text)));
    } catch (const InputError& error) {
        return error.what();
    }
}

QString columnOf(const Table& marks, const std::string& key) {
    const auto column = std::ranges::find(marks.columns, key, &Column::key) - marks.columns.begin();
    return QString::fromStdString(
        join(marks.rows, "|", [&](const std::vector<Cell>& row) { return row.at(column).text; }));
}

} // namespace

class TraceMarkingTest : public QObject {
    Q_OBJECT
private slots:
    void anOrderIsReadHoweverItIsWritten() {
        for (const char* text :
             {"S A C G", "Order: 1. S 2. A 3. C 4. G", "S(5), A (f=5), C(3+3=6), G(6)", "S,A,C,G",
              "S->A->C->G", "SACG", "sacg", "S → A → C → G", "[S, A, C, G]", "S-A-C-G",
              "S; A; C; G.", "S\nA\nC\nG", "S | A, C G", "['S', 'A', 'C', 'G']",
              "S => A --> C > G"})
            QCOMPARE(reading(examGraph(), text), "S, A, C, G");
        QCOMPARE(reading(graphOf("1,2,1\n2,3,1\n", "1", "3"), "1. 3(1) 2. 1(2)"), "3, 1");
        const PuzzlePtr romania = makePuzzle({"graph"});
        for (const char* text : {"Sibiu Rimnicu Vilcea Pitesti", "sibiu, rimnicu  vilcea, PITESTI"})
            QCOMPARE(reading(romania, text), "Sibiu, Rimnicu Vilcea, Pitesti");
        const PuzzlePtr marks = graphOf("A,A',1\nA',Cluj-Napoca,1\nCluj-Napoca,a,1\n", "A", "a");
        QCOMPARE(reading(marks, "A->A'->Cluj-Napoca - a"), "A, A', Cluj-Napoca, a");
    }

    void statesOfEveryPuzzleAreRead() {
        const QString boards = "2/8/3/1/6/4/7/0/5; 2/8/3/1/0/4/7/6/5";
        for (const char* text : {"283164705 283104765", "2/8/3/1/6/4/7/0/5, 2/8/3/1/0/4/7/6/5",
                                 "2 8 3 / 1 6 4 / 7 0 5 -> 2 8 3 / 1 0 4 / 7 6 5",
                                 "[2,8,3,1,6,4,7,0,5] [2,8,3,1,0,4,7,6,5]"})
            QCOMPARE(reading(makePuzzle({"tiles"}), text), boards);
        QCOMPARE(reading(makePuzzle({"queens"}), "[], [1], [1,3]"), "[]; [1]; [1,3]");
        QCOMPARE(reading(makePuzzle({"hanoi"}), "[[1,2,3],[],[]] [[2,3],[1],[]]"),
                 "[[1,2,3],[],[]]; [[2,3],[1],[]]");
        QCOMPARE(
            reading(makePuzzle({.kind = "maze", .source = "S..\n..G\n"}), "(1, 1) (1,2)->(2,2)"),
            "(1,1), (1,2), (2,2)");
    }

    void joiningWordsAndFiguresArePassedOver() {
        for (const char* text :
             {"S, A, C and G.", "S then A then C, and G", "S=0 A=1 C = 3 G=6.5", "S0 A1 C3 G6"})
            QCOMPARE(reading(examGraph(), text), "S, A, C, G");
        const PuzzlePtr digits = graphOf("S,B,1\nB,B1,1\n", "S", "B1");
        QCOMPARE(reading(digits, "S=0 B1=2"), "S, B1");
        QVERIFY(reading(digits, "S B4").contains("cannot be read"));
    }

    void pathsAndThePathToTheGoalAreMarked() {
        const auto marked = [](const char* text) {
            return markTrace(examGraph(), searchOf("ucs", "cs188"), {}, text, {});
        };
        for (const char* text :
             {"S, S→A, S→B, S→A→C, S→A→C→G", "S SA SB SAC SACG", "S A B C G; path S A C G",
              "Order: S, A, B, C, G. Path: S→A→C→G, with a cost of 6",
              "SABCG path and cost: SACG, 6"})
            QVERIFY2(marked(text).verdict == Mark::Verdict::Right, text);
        for (const auto& [text, why] :
             {std::pair("S, S→B, S→A", "Step 2 should be A, not B."),
              std::pair("S, S→A, S→B, S→B→C, S→B→C→G", "path at step 4 should be S, A, C."),
              std::pair("S A B C G; path S B G", "The path should be S, A, C, G."),
              std::pair("S A B C G; path S A C G cost 7", "it costs 6, not 7."),
              std::pair("S B A C G; path S A C G", "The path is right.")}) {
            const Mark given = marked(text);
            QCOMPARE(given.verdict, Mark::Verdict::Wrong);
            QVERIFY2(QString::fromStdString(given.reason).contains(why), given.reason.c_str());
        }
    }

    void aSolutionMayListTheTilesMoved() {
        const auto verdictOn = [](const char* moves) {
            return columnOf(mark({{.setup = {"tiles", "283164705"}, .moves = moves}}), "verdict");
        };
        for (const char* moves : {"6 8 2 1 8", "6,8,2,1,8", "68218"})
            QCOMPARE(verdictOn(moves), "Shortest");
        QCOMPARE(verdictOn("6 8"), "Unsolved");
        QCOMPARE(verdictOn("6 3"), "Unreadable");
    }

    void anAmbiguousOrderIsNeverGuessed() {
        const PuzzlePtr puzzle = graphOf("S,A,1\nA,B,1\nS,AB,1\nS,A B,1\nB,G,1\n", "S", "G");
        for (const char* text : {"SABG", "S A B G", "AB"})
            QVERIFY2(reading(puzzle, text).contains("more than one way"), text);
        QCOMPARE(reading(puzzle, "S, A B, AB, A, B"), "S, A B, AB, A, B");
        QCOMPARE(reading(puzzle, "S AB G"), "S, AB, G");
        QVERIFY(reading(examGraph(), "S, Xy, G").endsWith("No state is called \"Xy\"."));
        QVERIFY(reading(examGraph(), "S, SA, SAC").endsWith("No state is called \"SA\"."));
    }

    void theFirstWrongStepIsExplained_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("why");
        const auto add = [](const char* algorithm, const char* answer, int step, const char* why) {
            QTest::addRow("%s %s", algorithm, answer) << algorithm << answer << step << why;
        };
        add("astar", "S A C G", 0, "right");
        add("astar", "S A C", 0, "right");
        add("astar", "S B", 2, "Step 2 should be A, not B. A has the lower f, 5 against 7.");
        add("astar", "S C", 2, "C is not on the frontier yet.");
        add("astar", "S A S", 3, "S was already expanded, at step 1.");
        add("astar", "S A", 3, "The answer stops early. C comes next.");
        add("astar", "S A C G B", 5, "has already ended, at G");
        add("astar", "A C G", 1, "begins with S");
        add("astar", "", 1, "There is no answer.");
        add("ucs", "S A C G", 3, "B has the lower g, 2 against 3. The pupil gave the path");
        add("ucs", "S A B G", 4, "must wait for its turn");
        add("greedy", "S B", 2, "A has the lower h, 4 against 5.");
        add("bfs", "S A", 2, "B and A are both at depth 1. In a tie, the oldest goes first.");
        add("bfs", "S B C", 3, "A is shallower, at depth 1 against 2.");
        add("dfs", "S B A", 3, "C is deeper, at depth 2 against 1.");
        add("ids", "S B", 2, "the next begins again at S");
        add("hill", "S A B", 3, "cut it off");
    }

    void theFirstWrongStepIsExplained() {
        QFETCH(QString, algorithm);
        QFETCH(QString, answer);
        QFETCH(int, step);
        QFETCH(QString, why);
        const Mark mark =
            markTrace(examGraph(), searchOf(algorithm.toStdString()), {}, answer.toStdString(), {});
        QCOMPARE(mark.verdict, step == 0 ? Mark::Verdict::Right : Mark::Verdict::Wrong);
        QCOMPARE(mark.firstWrong.value_or(0), step);
        QVERIFY2(QString::fromStdString(mark.reason).contains(why), mark.reason.c_str());
    }

    void anotherConventionIsNamed() {
        const Mark mark = markTrace(examGraph(), searchOf("bfs"), {}, "S A B C G", {});
        QCOMPARE(mark.verdict, Mark::Verdict::Wrong);
        QCOMPARE(join(mark.rightUnder, "; "),
                 "course cs188; order reversed; tie-break alphabetical");
        QVERIFY(mark.reason.find("Berkeley CS188") != std::string::npos);
        QVERIFY(markTrace(examGraph(), searchOf("bfs"), {}, "S G", {}).rightUnder.empty());
    }

    void tiesAreFreeOnlyWhereNobodyHasStatedThem() {
        const PuzzlePtr fan = graphOf("S,B,1\nS,A,1\nS,C,1\nA,G,5\n", "S", "G");
        const auto firstWrong = [&](const SearchConfig& search, const char* answer) {
            return markTrace(fan, search, {}, answer, {}).firstWrong.value_or(0);
        };
        for (const char* course : {"aima", "a-level"}) {
            QCOMPARE(firstWrong(searchOf("ucs", course), "S A C B G"), 0);
            QCOMPARE(firstWrong(searchOf("ucs", course), "S C B A"), 0);
            QCOMPARE(firstWrong(searchOf("ucs", course), "S A C G"), 4);
            QCOMPARE(firstWrong(searchOf("ucs", course), "S C A"), 4);
        }
        SearchConfig stated = searchOf("ucs", "aima");
        stated.set("tie-break", "fifo");
        for (const SearchConfig& search :
             {stated, searchOf("ucs"), searchOf("ucs", "mit"), searchOf("bfs", "aima")})
            QCOMPARE(firstWrong(search, "S C A B G"), 2);
    }

    /// This includes searches that never end, of which only the first steps can be asked for.
    void everySearchsOwnOrderIsRightAndAChangedStepIsFound() {
        const PuzzlePtr puzzle = examGraph();
        Random random(1);
        for (const Algorithm& algorithm : algorithms())
            for (const Course& course : courses()) {
                if (whyUnsuitable(algorithm, *puzzle)) continue;
                const SearchConfig search = searchOf(algorithm.name, course.name);
                const Trace trace(puzzle, search.options({.nodes = 100}));
                std::vector<State> order;
                for (const Trace::Visit& visit : trace.order())
                    if (order.size() < 20) order.push_back(trace.nodes()[visit.node].state);
                const auto marked = [&] {
                    return markTrace(puzzle, search, {20}, writeStateList(*puzzle, order), {});
                };
                QVERIFY2(marked().verdict == Mark::Verdict::Right, marked().reason.c_str());
                const int step = random.below(order.size());
                order[step] = puzzle->stepsFrom(order[step]).front().state;
                QVERIFY2(marked().firstWrong > step, marked().reason.c_str());
            }
    }

    void everyKindOfExerciseIsMarked() {
        const Table marks = mark(readAnswerSheet(
            "pupil,puzzle,start,goal,kind,algorithm,heuristic,course,moves\n"
            "A,tiles,283164705,,h,,misplaced,,h = 4\n"
            "B,tiles,283164705,,H,,misplaced,,5\n"
            "C,tiles,283164705,,h,,misplaced,,many\n"
            "D,tiles,213804765,,solvable,,,,\"No, the parity differs\"\n"
            "E,tiles,283164705,,solvable,,,,no\n"
            "F,tiles,283164705,,solvable,,,,no idea\n"
            "G,graph,Arad,Bucharest,trace,A*,,aima,Arad Sibiu Rimnicu Vilcea Fagaras Pitesti\n"
            "H,graph,Arad,Bucharest,trace,,,,Arad\n"
            "I,graph,Arad,none,trace,dijkstra,,,Arad Zerind Sibiu\n"
            "J,graph,Arad,Bucharest,,,,CS 101,\"Sibiu,Fagaras,Bucharest\"\n"
            "K,graph,Arad,Bucharest,essay,,,,\n",
            "."));
        QCOMPARE(columnOf(marks, "verdict"), "Right|Wrong|Unreadable|Right|Wrong|Unreadable|Right|"
                                             "Unreadable|Wrong|Longer|Unreadable");
        QCOMPARE(columnOf(marks, "first_wrong"), "||||||||3||");
        QCOMPARE(columnOf(marks, "right_under").section('|', 1, 1), "heuristic manhattan");
        QVERIFY(columnOf(marks, "reason").contains("the cheapest solution has a cost of 418"));
    }

    void aColumnCalledOrderMayHoldTheAnswer() {
        const std::string row = "\nA,graph,Arad,trace,greedy,Arad Sibiu Fagaras\n";
        for (const std::string last : {"order", "order,moves"})
            QCOMPARE(columnOf(mark(readAnswerSheet(
                                  ("pupil,puzzle,start,kind,algorithm," + last).append(row), ".")),
                              "verdict"),
                     "Right");
    }

    void aSheetOfSolutionsHasTheColumnsOfRelease1() {
        const Table marks =
            mark(readAnswerSheet("pupil,puzzle,start,goal,moves\nA,tiles,283164705,,UULDR\n", "."));
        QCOMPARE(join(marks.columns, ",", &Column::key),
                 "pupil,exercise,verdict,length,shortest,reason,puzzle,start,goal");
    }

    void theSampleFormIsStillMarked() {
        const Table marks =
            mark(readSubmissions(STATEWALK_SOURCE_DIR "/tests/lessons/samples/trace-answers.csv"));
        QCOMPARE(columnOf(marks, "verdict"), "Right|Right|Wrong|Wrong");
    }
};

QTEST_GUILESS_MAIN(TraceMarkingTest)
#include "trace_marking_test.moc"
