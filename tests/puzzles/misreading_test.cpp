// Texts that can be cut into a graph or a maze which their writer did not mean.

#include "graph_of.h"
#include "text/message.h"

#include <QTest>

using namespace statewalk;
using testing::arcsOf;
using testing::complaintOf;
using testing::graphOf;

namespace {

using Samples = std::vector<std::pair<std::string, QString>>;

const std::string composedCafe = "Caf\u00e9";
const std::string decomposedCafe = "Cafe\u0301";

void expectIn(const QString& text, const QString& words, const std::string& sample) {
    QVERIFY2(text.contains(words), qPrintable(QString::fromStdString(sample) + "\ngave: " + text));
}

void expectRefused(const Samples& samples, const char* kind = "graph") {
    for (const auto& sample : samples)
        expectIn(complaintOf([&] { makePuzzle({.kind = kind, .source = sample.first}); }),
                 sample.second, sample.first);
}

/// Reads each as one-way edges, so that every edge is one arc.
void expectArcs(const Samples& samples) {
    for (const auto& [text, arcs] : samples)
        QCOMPARE(arcsOf(*graphOf(text, {{"directed", "yes"}})), arcs);
}

} // namespace

class MisreadingTest : public QObject {
    Q_OBJECT

private slots:
    void thousandsAreNotTakenForDecimals() {
        expectRefused({{"from;to;cost\nA;B;1.200\nB;C;300", "Line 2: The mark in \"1.200\""},
                       {"from;to;cost\nA;B;1,200\nB;C;300", "Line 2: The mark in \"1,200\""},
                       {"from\tto\tcost\nA\tB\t300\nB\tC\t1.234", "Line 3: The mark in"},
                       {"A B 1.200\nB C 3", "Line 1: The mark in"},
                       {"A -> B, 1.200\nB -> C, 300", "Line 1: The mark in"},
                       {"A B 700\nh(A) = 1.200", "Line 2: The mark in"},
                       {"A -> B 1 200\nB -> C 300", "where the name ends in \"B 1\""}});
        expectIn(complaintOf([] { graphOf("A B 1", {{"estimates", "A 1.200\nB 0"}}); }),
                 "The estimates cannot be read. Line 1: The mark in", "estimates");
        expectArcs({{"from,to,cost\nA,B,1.200\nB,C,300", "A>B:1.2 B>C:300"},
                    {"A,B,1.200\nB,C,300", "A>B:1.2 B>C:300"},
                    {"e(a,b,1.200).\ne(b,c,300).", "a>b:1.2 b>c:300"},
                    {"A B 1.200\nB C 2.5\nC D 300", "A>B:1.2 B>C:2.5 C>D:300"},
                    {"A B 1.414\nB C 1", "A>B:1.414 B>C:1"},
                    {"from;to;cost\nA;B;1,414\nB;C;300", "A>B:1.414 B>C:300"}});
    }

    void aCostIsNoPartOfAName() {
        for (const char* text : {"A -> B (2)\nB -> C", "A -> B,2", "A -> B 2 km", "A -> B cost 2",
                                 "A -> B weight=2", "A B=2", "A,B 2\nB,C 3", "A-2->B\nB-3->C",
                                 "Room 1 -> Room 2\nRoom 2 -> Room 3", "arc(a,b/2).\narc(b,c/3)."})
            expectRefused({{text, "It is unclear where the name ends"}});
        for (const char* text : {"(A,B) 2", "edge(a-b,2).", "Ash, 7, 1\nElm, 9, 5\nAsh, Elm, 40",
                                 "at(a,1,2).\nat(b,3,4).", "A 5\nB 3\nA B", "A-B 2\nB C 3\nC A 1"})
            expectRefused({{text, "stands where the second node should"}});
    }

    void otherNotationIsNoPartOfAName() {
        for (const char* text : {"A -> B -> C", "A -2-> B", "A --- B", "1 <- 2", "1 – 2",
                                 "1. A -> B 2", "- A -> B", "A -> B // the first"})
            expectRefused({{text, "does not look like a name"}});
        for (const char* text : {"A -> B, C\nB - D", "next(a,b).\nnext(b,[c,d])."})
            expectRefused({{text, "neighbour list"}});
        expectRefused({{"net.addEdge(1, 2)\nnet.addEdge(2, 3)", "looks like program code"},
                       {"1 -> 2, 3\n2 -> 3, 4", "a cost or another neighbour"},
                       {"Dear class, there is no homework this week", "looks like a sentence"},
                       {"1 to 2", "Leave out the word \"to\""},
                       {"edge A -> B", "Leave out the first word"},
                       {"start A\ngoal B\nA B", "Line 2: \"goal\" may name the goal"}});
    }

    void pricesAndWordsAfterAnEdgeAreNoPartOfAName() {
        expectRefused(
            {{"Home -> Bus £2\nBus -> School £3", "where the name ends"},
             {"Home - Bus 2€\nBus - School 3€", "where the name ends"},
             {"from,to,fare\nS,A,£2", "Is \"£2\" a cost?"},
             {"from,to,walk\nS,A,2 min", "Is \"2 min\" a cost?"},
             {"from,to,journey\nS,A,0:20", "Is \"0:20\" a cost?"},
             {"S -> A and B\nA -> G", "neighbour list"},
             {"S -> A/B\nA -> G", "neighbour list"},
             {"S - A\nA - S one way", "words about a direction"},
             {"S -> A\nG -> A both ways", "words about a direction"},
             {"One way streets\nS A 2\nG A 3", "speaks of one-way edges"},
             {"from,to,cost,notes\nS,A,2,\nG,A,3,one-way", "Line 3: \"one-way\" stands in"}});
    }

    void theSummaryPointsOutWhatMayBeASlip() {
        for (const auto& [text, words] :
             Samples{{"Leeds York 25\nyork Hull 38", "\"York\" and \"york\" are two different"},
                     {"e(s,a). e(a,g). h(s,2). h(g,0).", "estimate is missing for a, and"},
                     {"node,h1,h2\nS,2,\nA,,1\nG,0,0\n\nfrom,to\nS,A\nA,G", "missing for 2 nodes"},
                     {"oneway(s,a,2).\noneway(g,a,3).", "were read as two-way edges"}})
            expectIn(QString::fromStdString(graphOf(text)->summary()), words, text);
    }

    void unusualNamesAreStillRead() {
        expectArcs({{"A -> B;\nB -> C;", "A>B:1 B>C:1"},
                    {"A -> \"B (2)\"", "A>B (2):1"},
                    {"Room (1) -> Room (2)", "Room (1)>Room (2):1"},
                    {"Paris -> Paris Nord 3", "Paris>Paris Nord:3"},
                    {"Stoke-on-Trent C++ 2", "Stoke-on-Trent>C++:2"},
                    {"0,0 0,1 2\n0,1 1,1 3", "0,0>0,1:2 0,1>1,1:3"},
                    {"\"(0,0)\" \"(4,0)\"", "(0,0)>(4,0):1"},
                    {"S 1 4\n1 G 2", "S>1:4 1>G:2"},
                    {"#####\n1 2\n2 3", "1>2:1 2>3:1"},
                    {"road(Arad,Sibiu,140).", "Arad>Sibiu:140"}});
    }

    void countsAreNoEdge() {
        expectArcs({{"3\n2\n0 1 4\n1 2 5", "0>1:4 1>2:5"},
                    {"3 2\n1 2 4\n2 3 5", "1>2:4 2>3:5"},
                    {"3 2\nA B\nB C", "A>B:1 B>C:1"},
                    {"3 4\n2 3\n1 4\n1 3", "3>4:1 2>3:1 1>4:1 1>3:1"},
                    {"5 - 4\n1 2\n2 3\n3 4\n1 5", "5>4:1 1>2:1 1>5:1 2>3:1 3>4:1"}});
        expectRefused({{"5 4\n1 2\n2 3\n3 4\n1 5", "Line 1: \"5 4\" may be an edge"},
                       {"3 2 1\n1 2 7\n2 3 7", "may count the nodes and the edges"},
                       {"6 9\n0 1 4\n1 2 3", "does not count them rightly"}});
    }

    void anEdgeIsNoTitleAndATitleNoEdge() {
        expectRefused({{"My graph\nA B\nB C", "Line 1: \"My graph\" may be a title or an edge"},
                       {"A B 2 km\nB C 3\nC A 4", "Line 1: \"A B 2 km\" is not an edge"},
                       {"S -> X\nA -> B 2", "Some edges have a cost"},
                       {"Directed graph\nA B 2", "speaks of one-way edges"},
                       {"start: b\nfrom,to\na,b", "Line 1: \"start: b\" seems to name the start"},
                       {"a,b\nfrom,to\nb,c", "Line 1: This row names the node \"b\""}});
        expectArcs({{"u v w\n1 2 3", "1>2:3"}, {"edge (a,b).\nedge(b,c).", "a>b:1 b>c:1"}});
    }

    void noRowOfATableIsLost() {
        expectRefused({{"from,to\nsource,a\na,target\nsource,target", "Line 4: This row names"},
                       {"from,to,oneway\na,b,yes", "Line 1: The column \"oneway\""},
                       {"from,to,cost\n#N/A,b,1\nb,c,2", "Line 2: \"#N/A\" is a spreadsheet's"},
                       {"from,to,cost\n\"a,b,1\n\"c,d,2", "closed only on a later line"},
                       {"from,to\na,b\n\nnode,guess\na,5", "Line 4: This looks like a header"}});
    }

    void rulesHideNoFactsAndAreNoEdges() {
        for (const std::string rule :
             {"big(X) :- X #> 3.", "p(X) :- X =.. [f,a], Y = 0'., Z is 1.5, write('a. b').",
              "trip(Here,Here,[]).", "member(X,[X|_]).", "main :-\nwrite(a,b)."})
            expectArcs({{"e(a,b).\n" + rule + "\ne(b,c).", "a>b:1 b>c:1"},
                        {rule + "\ne(a,b). # the only one", "a>b:1"}});
        expectRefused({{"e(a,b).\np(X) :- q(X)\ne(b,c).", "Line 2: This rule does not end"},
                       {"e(_,hub).\ne(a,b).", "Line 1: This \"e\" fact holds a variable"},
                       {"e(a,b).\ne(b,c,3).", "Line 2: Some edges have a cost"},
                       {"at(a,0,0).\ne(a,b).", "Line 2: The edges so far are \"at\" facts"}});
    }

    void formatsThatAreNotReadAreNamed() {
        expectRefused({{"<?xml version=\"1.0\"?>\n<gexf>", "XML"},
                       {"1 dock\n2 mill\n#\n1 2", "TGF"},
                       {"p edge 3 2\ne 1 2\ne 2 3", "DIMACS"},
                       {"#####\nS   G\n#####", "looks like a maze"},
                       {"PK\x03\x04\x14", ".xlsx or .ods"},
                       {"\xd0\xcf\x11\xe0\xa1", ".xls"}});
    }

    void blankFilesAreRefused() {
        for (const char* kind : {"graph", "maze"})
            expectRefused({{" \r\n", "is empty"}, {"\xef\xbb\xbf", "is empty"}}, kind);
        for (const auto& sample : Samples{{"", "is empty"},
                                          {"\n", "is empty"},
                                          {"node,h\n", "There are none"},
                                          {"from,to\nB,C", "Line 2: This is an edge"}})
            expectIn(complaintOf([&] { graphOf("A B", {{"estimates", sample.first}}); }),
                     sample.second, sample.first);
    }

    void bothFormsOfAnAccentAreOneNode() {
        for (const auto& [first, second] :
             {std::pair(composedCafe, decomposedCafe), std::pair(decomposedCafe, composedCafe)}) {
            const PuzzlePtr puzzle =
                makePuzzle({.kind = "graph",
                            .goal = second,
                            .options = {{"estimates", second + " 0"}},
                            .source = say("Gare %1 1\n%2 Parc 2", first, second)});
            QCOMPARE(puzzle->stateCount(), 3);
            QCOMPARE(puzzle->writeState(puzzle->goal()), first);
            QVERIFY(puzzle->follow(puzzle->readMoves(second)).end() == puzzle->goal());
        }
    }

    void whatReleaseOneSavedOpensWhole() {
        const std::string& one = composedCafe;
        const std::string& other = decomposedCafe;
        const Setup saved{.kind = "graph",
                          .start = other,
                          .goal = "B (2)",
                          .source = "\xef\xbb\xbfnode,estimate,x,y,role\n" + one + ",1.125,0,0,\n" +
                                    other + ",,400,0,start\n300,,0,300,\nB (2),,400,300,goal\n\n" +
                                    "from,to,cost,direction\n" + other + ',' + one + ",1.225,\n" +
                                    one + ",300,300,\n300,B (2),2,one-way\n"};
        const PuzzlePtr puzzle = makePuzzle(saved);
        QCOMPARE(puzzle->stateCount(), 4);
        QCOMPARE(puzzle->writeState(puzzle->start()), other);
        std::vector<Move> moves;
        for (const std::string& move : std::vector<std::string>{one, other, one, "300", "B (2)"})
            moves.push_back(puzzle->readMoves(move).at(0));
        QCOMPARE(puzzle->follow(moves).cost(), 3 * 1.225 + 302);
    }

    void noLineRoundAMazeBecomesARow() {
        const std::string maze = "#####\n#S G#\n#####\n";
        for (const char* size : {"3 5\n", "5,3\n", "5x3\n"})
            QCOMPARE(makePuzzle({.kind = "maze", .source = size + maze})->setup().source,
                     "#####\n#S.G#\n#####\n");
        expectRefused({{"9 9\n" + maze, "Line 1: \"9 9\" is neither a row"},
                       {maze + "2 2", "Line 4: \"2 2\" is neither a row"},
                       {"# # # # #\n# S   G #\n# # # # #", "These spaces may be floor"},
                       {"S 1 9\n1 1 G", "These spaces may be floor"},
                       {"grid = [\n[0,1],\n[0,0]]\nstart = (0, 0)", "Line 4: Only the matrix"},
                       {"+--+--+\n|S  G |\n+--+--+", "thin walls"},
                       {"┌─┬─┐\n│S│G│\n└─┴─┘", "thin walls"},
                       {" ___\n|S _|\n|__G|", "thin walls"}},
                      "maze");
    }

    void aMazeMayHaveAnExitOrComeFromAProgram() {
        QCOMPARE(makePuzzle({.kind = "maze", .source = "#####\n#S E#\n#####"})->setup().source,
                 "#####\n#S.G#\n#####\n");
        for (const char* text :
             {"maze = [[0,1,0],[0,0,0]]", "int grid[2][3] = {{0,1,0},\n{0,0,0}};",
              "# 1 is a wall\nm = np.array([\n [0, 1, 0], # row 0\n [0, 0, 0],\n])"})
            QCOMPARE(makePuzzle({"maze", "(1,1)", "(1,3)", {}, text})->setup().source,
                     "S#G\n...\n");
        expectRefused({{"S.E.G", "\"E\" means nothing"}, {"m = [[0,1],[0,7]]", "character 15"}},
                      "maze");
    }

    void aRingIsNotTakenForTheNumberOfAMove() {
        const PuzzlePtr hanoi = makePuzzle({"hanoi"});
        const auto moves = hanoi->readMoves("1->3 1->2 3->2");
        QVERIFY(hanoi->readMoves("1 : 1 -> 3\n2 : 1 -> 2\n1 : 3 -> 2") == moves);
        QVERIFY(hanoi->readMoves("1: A to C\n2: A to B\n3: C to B") == moves);
        expectIn(complaintOf([&] { (void)hanoi->readMoves("1 : 1 -> 3\n3 : 1 -> 2"); }),
                 "Move 2 names ring 3, but the top ring of peg 1 is ring 2", "rings");
        // An illegal move is read, so that it can be explained.
        QCOMPARE(hanoi->readMoves("1 : 1 -> 3\n2 : 1 -> 3\n1 : 3 -> 2").size(), 3);
    }

    void theSummarySaysWhatWasUnderstood() {
        for (const auto& [text, summary] :
             Samples{{"S A\nA G", "3 nodes and 2 two-way edges, from S to G."},
                     {"e(s,g). h(s,1). goal(g).", "2 nodes and 1 two-way edge, from s to g."},
                     {"S -> G", "2 nodes and 1 one-way edge, from S to G."},
                     {"S -> A\nA -> B\nB G",
                      "4 nodes, 1 two-way edge and 2 one-way edges, from S to G."},
                     {"node,x,y\nS,0,0", "1 node and no edges, from S to S."}})
            QCOMPARE(QString::fromStdString(graphOf(text)->summary()), summary);
        for (const auto& [text, words] :
             Samples{{"My roads\nS G 2", "Line 1 was passed over as a title: \"My roads\"."},
                     {"Roads;;\nfrom;to\nS;G", "Line 1 was passed over as a title: \"Roads\"."},
                     {"% a note\nRoads\ne(s,g).", "Line 2 was passed over as a title"},
                     {"from,to,cost,time\nS,G,1,2", "The column \"time\" was not used."},
                     {"e(s,g).\np(X) :- e(X,_).", "1 rule was passed over."},
                     {"2 1\nS G 2", "Line 1 was read as counting"},
                     {"S G 1.414", "\"1.414\" on line 1 was read as a decimal mark."}})
            expectIn(QString::fromStdString(graphOf(text)->summary()), words, text);
        QCOMPARE(makePuzzle({.kind = "maze", .source = "S.G"})->summary(),
                 "1 row and 3 columns, from row 1, column 1 to row 1, column 3.");
    }

    void aScenarioWithoutDiagonalsIsPointedOut() {
        Setup setup{.kind = "maze",
                    .options = {{"scenario", "version 1\n0 a.map 2 2 0 0 1 1 1.41421"}},
                    .source = "type octile\nheight 2\nwidth 2\nmap\n..\n..\n"};
        QVERIFY(makePuzzle(setup)->summary().find("assumes diagonal steps") != std::string::npos);
        setup.options["diagonal"] = "yes";
        QCOMPARE(makePuzzle(setup)->summary(),
                 "2 rows and 2 columns, from row 1, column 1 to row 2, column 2.");
    }
};

QTEST_APPLESS_MAIN(MisreadingTest)
#include "misreading_test.moc"
