// The forms in which courses and tools write a graph.

#include "graph_of.h"

#include <QTest>

using namespace statewalk;
using testing::arcsOf;
using testing::complaintOf;
using testing::graphOf;

namespace {

using Texts = std::vector<std::string>;
using Samples = std::vector<std::pair<std::string, QString>>;

const QString oneWay = "S>A:2 S>G:9 A>G:3";
const QString twoWay = "S>A:2 S>G:9 A>S:2 A>G:3 G>S:9 G>A:3";
const QString withoutCosts = "S>A:1 S>G:1 A>G:1";

QString outcomeOf(const std::string& text) {
    QString arcs;
    const QString complaint = complaintOf([&] { arcs = arcsOf(*graphOf(text)); });
    return complaint == "no complaint" ? arcs : complaint;
}

/// Each text must also read the same with a title, a comment and Windows' line ends.
void expectArcs(const QString& arcs, const Texts& texts) {
    for (const std::string& text : texts) {
        const QString dressed =
            "\ufeff# by me\nThe roads of our town\n\n" + QString::fromStdString(text) + "\n\n";
        for (const std::string& form :
             {text, QString(dressed).replace("\n", " \r\n").toStdString()})
            QVERIFY2(outcomeOf(form) == arcs,
                     qPrintable(QString::fromStdString(form) + "\ngave: " + outcomeOf(form)));
    }
}

void expectRefused(const Samples& samples) {
    for (const auto& [text, words] : samples)
        QVERIFY2(outcomeOf(text).contains(words),
                 qPrintable(QString::fromStdString(text.substr(0, 200)) +
                            "\ngave: " + outcomeOf(text).left(300)));
}

void expectInSummary(const Samples& samples) {
    for (const auto& [text, words] : samples) {
        const QString summary = QString::fromStdString(graphOf(text)->summary());
        QVERIFY2(summary.contains(words), qPrintable(summary));
    }
}

std::string repeated(const std::string& text, int times) {
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

std::string graphMl(const std::string& keys, const std::string& way, const std::string& body) {
    return "<?xml version='1.0'?>\n<graphml>" + keys + "<graph edgedefault='" + way + "'>\n" +
           body + "</graph></graphml>";
}

} // namespace

class GraphFilesTest : public QObject {
    Q_OBJECT

private slots:
    void edgeLists() {
        expectArcs(
            twoWay,
            {"S-A 2\nS-G 9\nA-G 3", "S–A: 2\nS–G: 9\nA–G: 3", "S-A,2\nS-G,9\nA-G,3",
             "S A (2)\nS G (9)\nA G (3)", "S - A - 2\nS - G - 9\nA - G - 3",
             "S A {'weight': 2, 'c': 'red'}\nS G {'weight': 9, 'c': 'red'}\nA G {'weight': 3}",
             "3\n3\nS-A 2\nS-G 9\nA-G 3", "S A 2\nS G 9\nA G 3\nEND OF INPUT",
             "('S', 'A', 2),\n('S', 'G', 9),\n('A', 'G', 3)",
             "edges = [('S', 'A', 2), ('S', 'G', 9), ('A', 'G', 3)]",
             "costs = {('S', 'A'): 2, ('S', 'G'): 9, ('A', 'G'): 3}"});
        expectArcs(oneWay,
                   {"S -> A (2)\nS -> G (9)\nA -> G (3)", "S->A [2];\nS->G [9];\nA->G [3];"});
        expectRefused({{"Stoke-on-Trent-Leeds 2\nA-B 3", "Line 1"},
                       {"S -> A (2)\nA -> G", "where the name ends"},
                       {"S A {'capacity': 2}", "Is \"capacity\" a cost?"}});
    }

    void neighbourLists() {
        expectArcs(withoutCosts, {"S: A G\nA: G", "S: A, G\nA: G\nG:", "S -> A, G\nA -> G",
                                  "S -> A G\nA -> G", "S: [A, G]\nA: ['G']\nG: []", "S:A,G\nA:G"});
        expectArcs(oneWay, {"S: A (2), G (9)\nA: G (3)", "S: A 2 G 9\nA: G 3", "S: A:2 G:9\nA: G:3",
                            "S -> (A, 2), (G, 9)\nA -> (G, 3)", "S: A,2 G,9\nA: G,3",
                            "S: {A: 2, G: 9}\nA: {G: 3}"});
        expectArcs("1>2:7 1>3:9 2>3:1", {"1\t2,7\t3,9\n2\t3,1\n3", "1: 2 (7), 3 (9)\n2: 3 (1)"});
        expectArcs(oneWay, {"'S': [('A', 2), ('G', 9)],\n'A': [('G', 3)],"});
        expectArcs("Start>A:1 A>Goal:1", {"Start: A\nA: Goal\nGoal:"});
        expectArcs("(0,0)>(0,1):1 (0,0)>(1,0):1", {"(0,0) -> (0,1), (1,0)"});
        expectArcs("Ayr>New Quay:1 New Quay>Ayr:1", {"Ayr: New Quay\nNew Quay: Ayr"});
        expectRefused({{"1: 2 7 3 9\n2: 3 8", "Line 1: \"7\" may be a neighbour or a cost"},
                       {"S: A and G\nA: G", "Line 1: \"and\" does not look like one neighbour"},
                       {"S: A G\nA: G, S", "\"A G\" does not look like one neighbour"},
                       {"S: A (2), G\nA: G (3)", "Some edges have a cost"},
                       {"S: A G\nA: G\nS: 5\nA: 3", "Line 3"},
                       {"S A G\nA: G\nG: S A", "Line 1"},
                       {"Nodes: A, B\nA: B", "\"Nodes\" does not look like one node"},
                       {"A(5): B(1) C(2)\nB(2): C(3)", "\"B(2)\" does not look like one node"},
                       {"1:\n  2: 5\n2:\n  3: 1", "begins two lines"},
                       {"0 -> 0 1 1\n1 -> 1 0 0\n2 -> 1 0 0", "rows of an adjacency matrix"},
                       {"Name: Ann\nYear: third", "neighbour list"}});
    }

    void dictionaries() {
        expectArcs(
            oneWay,
            {"g = {'S': {'A': 2, 'G': 9}, 'A': {'G': 3}}",
             "{\n \"S\": [[\"A\", 2], [\"G\", 9]],\n \"\\u0041\": [[\"G\", 3]]\n}",
             "g = {\n 'S': [(2, 'A'), (9, 'G')], # start\n 'A': [(3, 'G')],\n 'G': None,\n}",
             "{S: {S: 0, A: 2, G: 9}, A: {S: 0, A: 0, G: 3}, G: {S: 0, A: 0, G: 0}}",
             "const g = {S: {A: 2, G: 9}, A: {G: 3}};", "g = dict(S=dict(A=2, G=9), A=dict(G=3))",
             "g = {‘S’: {‘A’: 2, ‘G’: 9}, ‘A’: {‘G’: 3}}",
             "{'S': [{'to': 'A', 'cost': 2}, {'to': 'G', 'cost': 9}], 'A': {'G': {'weight': 3}}}",
             R"({"directed": true, "nodes": [{"id": 1, "name": "S"}, {"id": 2, "name": "A"},
                            {"id": 3, "name": "G"}], "links": [{"source": 1, "target": 2, "weight": 2},
                            {"source": 1, "target": 3, "weight": 9}, {"source": 2, "target": 3, "weight": 3}]})"});
        expectArcs(withoutCosts, {"{'S': ['A', 'G'], 'A': set(['G']), 'G': set()}"});
        expectArcs(twoWay, {"m = UndirectedGraph(dict(S=dict(A=2, G=9), A=dict(G=3)))"});
        expectArcs("(0,0)>(0,1):1", {"g = {(0, 0): [(0, 1)]}"});
        expectRefused(
            {{"g = {'S': ['A']}\ng['A'] = ['S']", "Line 2: \"g\" is program code"},
             {"g = {'S': ['A']}\nprint(bfs(g))", "Line 2: \"print\" is program code"},
             {"g = {'S': ['A']}\nk = {'A': ['S']}", "Line 2: This is neither"},
             {"{'S': ['A'],\n 'S': ['G']}", "Line 2: \"S\" is a key twice"},
             {"{'S': ('A', 2)}", "\"2\" stands where a neighbour should"},
             {"{'S': [('A', 2, 5)]}", "not a neighbour and its cost"},
             {"{'S': {'h': 3, 'A': 2}, 'A': {'h': 0}}", "a fact about the node"},
             {"{0: [(4, 1), (30, 2)], 1: [(10, 2)], 2: []}", "may be a cost"},
             {"{0: [0, 4, 1], 1: [4, 0, 2], 2: [1, 2, 0]}", "rows of an adjacency matrix"},
             {"{'S': {'A': -2}}", "negative"},
             {"{'S': ['A' 'G']}", "where a comma"},
             {"{'S': ['A'", "The text ends"},
             {"g = [[1, 2], [0, 3], [0, 3], [1, 2]]", "may be edges or"},
             {"g = {'S': ['A']}\nh = {'S': 1, 'Q': 0}", "Line 2: The graph has no node"}});
    }

    void matrices() {
        expectArcs(twoWay,
                   {",S,A,G\nS,0,2,9\nA,2,0,3\nG,9,3,0", ",S,A,G\nG,9,3,0\nS,0,2,9\nA,2,0,3",
                    "  S A G\nS - 2 9\nA 2 - 3\nG 9 3 -",
                    "\tS\tA\tG\nS\t\t2\t9\nA\t2\t\t3\nG\t9\t3\t", "S A G\n0 2 9\n2 0 3\n9 3 0",
                    "|  | S | A | G |\n|---|---|---|---|\n|S|0|2|9|\n|A|2|0|3|\n| G | 9 | 3 | 0 |",
                    "nodes = ['S', 'A', 'G']\nm = [[0, 2, 9], [2, 0, 3], [9, 3, 0]]"});
        expectArcs(oneWay,
                   {"to;S;A;G\nS;;2;9\nA;;;3\nG;;;", "S inf 2 9\nA inf inf 3\nG inf inf inf"});
        expectArcs("1>2:2 1>3:9 2>3:3", {"0 2 9\n0 0 3\n0 0 0", "3\n0,2,9\n0,0,3\n0,0,0",
                                         "[[0 2 9]\n [0 0 3]\n [0 0 0]]",
                                         "int m[3][3] = {{0, 2, 9}, {INF, 0, 3}, {INF, INF, 0}};"});
        expectArcs("f>h:1 x>y:1", {"node,f,h,x,y\nf,0,1,0,0\nh,0,0,0,0\nx,0,0,0,1\ny,0,0,0,0"});
        expectRefused({{",S,A,G\nS,0,2,9\nA,2,0,far\nG,9,3,0", "Line 3: \"far\" is not a number"},
                       {",Ayr,Ely,Rye\nAyr,0,2,9\nEly,2,0,3\nRye,9,3,0\nTotal,11,5,12",
                        "as many rows as columns"},
                       {",Rye,Ely,Ayr\nAyr,0,2,9\nEly,2,0,3\nRy,9,3,0", "the same names"},
                       {"0 2 -1\n2 0 3\n-1 3 0", "Line 1: The cost \"-1\" is negative"},
                       {"0 2 9 1\n2 0 3\n9 3 0 1\n1 1 1 0", "is not an edge"}});
        expectInSummary({{"0 2 999\n2 0 3\n999 3 0", "\"999\" was read as a cost"}});
    }

    void dot() {
        expectArcs(
            oneWay,
            {"digraph { S -> A [label=2]; S -> G [label=\"9\"] A -> G [weight=3, color=red] }",
             "/* roads */ strict DiGraph \"a b\"\n{\n rankdir=LR // wide\n edge [label=3]\n"
             " 0 [label=S]; 1 [label=<<b>A</b>>]; 2 [label=G]\n 0:e -> 1 [label=\"w=2\"]\n"
             " 2 -> 0 [dir=back][cost=9]\n subgraph s { 1 -> 2 }\n 2 -> 1 [style=invis]\n}"});
        expectArcs(
            twoWay,
            {"graph { S -- A [label=2] S -- G [label=9] A -- G [label=3] }",
             "digraph { edge [dir=none] S -> A [label=2] S -> G [label=9] A -> G [label=3] }"});
        expectArcs(withoutCosts,
                   {"digraph { S -> {A G}; A -> G }", "digraph { S -> A -> G; S -> G }"});
        expectRefused({{"digraph {\n S -- A }", "Line 2: In DOT, the edges of a digraph"},
                       {"digraph { S -> A [label=\"2 km\"] }", "The label \"2 km\" may be a cost"},
                       {"digraph { S -> A [label=\"1,200\"] }", "thousands"},
                       {"digraph { S -> A [label=2]\n A -> G }", "Line 2: Some edges have a cost"},
                       {"digraph { S -> A } digraph { A -> G }", "the end of the file"},
                       {"digraph { S -> A [label=\"c=2, r=4\"] }", "may be a cost"},
                       {"digraph { S -> A", "The text ends"}});
    }

    void xml() {
        const std::string weight =
            "<key id='d0' for='edge' attr.name='Weight'><default>3</default></key>";
        const std::string body =
            "<node id='S'/><node id='A'/><node id='G'/>"
            "<edge source='S' target='A'><data key='d0'>2</data></edge>"
            "<edge source='S' target='G' weight='9'/><edge source='A' target='G'/>";
        expectArcs(oneWay, {graphMl(weight, "directed", body)});
        expectArcs(twoWay, {graphMl(weight, "undirected", body)});
        expectArcs("S>G:4 G>S:4",
                   {graphMl("", "directed",
                            "<node id='n0'><data "
                            "key='d'><y:Shape><y:NodeLabel>S</y:NodeLabel></y:Shape></data></node>"
                            "<node id='G'/><edge source='n0' target='G'><data key='e'>"
                            "<y:Arrows source='none' "
                            "target='none'/><y:EdgeLabel>4</y:EdgeLabel></data></edge>")});
        expectRefused({{graphMl("", "directed", "<node id='S'/><edge source='S' target='Q'/>"),
                        "Line 3: This edge names \"Q\""},
                       {graphMl("", "directed", "<node id='S'><node>"), "not well formed"},
                       {graphMl("", "directed", "<hyperedge/>"), "hyperedge"},
                       {"<!DOCTYPE a [<!ENTITY b 'c'>]><graphml/>", "entities"}});
    }

    void estimatesPlacesAndEndsComeWithTheGraph() {
        const auto aispaceNode = [](const char* name, int index, const char* type, int estimate) {
            return QString("<NODE><NAME>%1</NAME><INDEX>%2</INDEX><XPOS>%2</XPOS><YPOS>0</YPOS>"
                           "<TYPE>%3</TYPE><HEURISTICVALUE>%4</HEURISTICVALUE></NODE>")
                .arg(name)
                .arg(index)
                .arg(type)
                .arg(estimate)
                .toStdString();
        };
        for (
            const std::string& text : Texts{
                "g = {'A': {'B': 1}, 'S': {'A': 2}}\nh = {'A': 1, 'B': 0, 'S': 3}\nstart = 'S'\n"
                "goals = ['A', 'B']\npos = {'A': (0, 0), 'B': (1, 0), 'S': (2, 0)}",
                "<SEARCH><GRAPH>" + aispaceNode("A", 0, "GOAL", 1) +
                    aispaceNode("B", 1, "GOAL", 0) + aispaceNode("S", 2, "START", 3) +
                    "<EDGE><STARTINDEX>2</STARTINDEX><ENDINDEX>0</ENDINDEX><COST>2</COST></EDGE></"
                    "GRAPH></SEARCH>",
                graphMl("", "directed",
                        "<node id='A' h='1' x='0' y='0' goal='true'/><node id='B' h='0' x='1' "
                        "y='0' role='goal'/>"
                        "<node id='S' x='2' y='0' start='true'><data key='h'>3</data></node><edge "
                        "source='S' target='A'/>"),
                R"(digraph { A [label="A\nh=1", pos="0,0", shape=doublecircle] B [h=0, pos="1,0!", peripheries=2]
                    S [xlabel="h(S) = 3", pos="2,0", style=filled] S -> A })"}) {
            const PuzzlePtr puzzle = graphOf(text);
            QCOMPARE(puzzle->writeState(puzzle->start()), "S");
            QCOMPARE(puzzle->sayGoals(), "A or B");
            QCOMPARE(puzzle->heuristic("").estimate(puzzle->start()), 3);
            QCOMPARE(puzzle->heuristic("straight-line").estimate(puzzle->start()), 1);
        }
        const PuzzlePtr two =
            graphOf("g = {'S': ['G']}\nh1 = {'S': 1, 'G': 0}\nh2 = {'S': 5, 'G': 0}");
        QCOMPARE(two->heuristic("h2").estimate(two->start()), 5);
        const PuzzlePtr apart = graphOf("S G 7", {{"estimates", R"({"S": 6, "G": 0})"}});
        QCOMPARE(apart->heuristic("").estimate(apart->start()), 6);
    }

    void aDictionaryOfNumbersWithAnotherNameIsAnnouncedAsAHeuristic() {
        const std::string edges = "g = {'S': ['G']}\n";
        expectInSummary({{edges + "visited = {'S': 1, 'G': 0}",
                          "The numbers in \"visited\" were read as a heuristic."}});
        for (const char* name : {"h", "H_dist", "heuristics"})
            QCOMPARE(graphOf(edges + name + " = {'S': 1, 'G': 0}")->summary(),
                     graphOf(edges)->summary());
    }

    void aNumberUnderALabelIsNoPartOfTheName() {
        const std::string text =
            R"dot(digraph { 0 [label="S\n5"] n [label="A\n(2.5)"] G [label="G\n0"]
            0 -> n 0 -> G n -> G })dot";
        expectArcs(withoutCosts, {text});
        expectInSummary({{text, "not used: \"label after the name\""}});
    }

    void aFenceOfMarkdownIsNoPartOfTheGraph() {
        QCOMPARE(outcomeOf("```python\ng = {'S': ['A', 'G'], 'A': ['G']}\n```\n"), withoutCosts);
    }

    void oneWayEdgesCanBeMadeTwoWay() {
        QCOMPARE(arcsOf(*graphOf("S: A (2), G (9)\nA: S (2), G (3)", {{"two-way", "yes"}})),
                 twoWay);
    }

    void aGoalThatWasGuessedOverANodeCalledGIsPointedOut() {
        expectInSummary({{"S A 1\nA G 2\nA B 1", "so B was taken. If you meant G, give --goal G."},
                         {"S G1 4\nS G2 2\nS B 1", "G1 or G2, give --goal G1 --goal G2."}});
        QCOMPARE(graphOf("S A 1\nA G 2")->summary().find("--goal"), std::string::npos);
        const auto doubtsAbout = findKind("graph").doubtsAbout;
        QCOMPARE(doubtsAbout("S G1 4\nS G2 2\nS B 1").goals, (Texts{"G1", "G2"}));
        const Doubts doubts = doubtsAbout("S -> A 1\nA -> G 2\nh(S)=2\nh(A)=0");
        QCOMPARE(doubts.goals, Texts{"G"});
        QCOMPARE(doubts.questions, Texts{"It names no goal."});
    }

    void estimatesThatAreNotUsedArePointedOut() {
        expectInSummary({{"S -> A 1\nA -> G 5\ngoal: G\nh(S)=3\nh(A)=0\nh(G)=1",
                          "for the goal A, not G. So searches use h = 0, unless"}});
    }

    void estimatesThatLookLikeEdgesAreRefused() {
        expectRefused({{"S A 1\nA G 2\nh S 3\nh A 2\nh G 0", "Write an estimate as h(G)=0"}});
        QCOMPARE(outcomeOf("S -> H 1\nH -> G 0"), "S>H:1 H>G:0");
    }

    void limitsAreMetAtOnce() {
        std::string group;
        for (int node = 0; node < 500; ++node)
            group += " n" + std::to_string(node);
        expectRefused({{"g = {'S': " + repeated("[", 100'000), "limit of 64"},
                       {"digraph " + repeated("{", 100'000), "limit of 64"},
                       {"<graphml>" + repeated("<a>", 100'000), "limit of 64"},
                       {"digraph { {" + group + "} -> {" + group + "} }", "limit of 200,000 edges"},
                       {"S: " + repeated("A ", 200'001), "limit of 200,000 edges"},
                       {"{'S': [" + repeated("'A',", 200'001) + "]}", "limit of 200,000 edges"}});
    }
};

QTEST_APPLESS_MAIN(GraphFilesTest)
#include "graph_files_test.moc"
