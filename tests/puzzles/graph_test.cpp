#include "graph_of.h"
#include "model/random.h"
#include "model/storyboard.h"
#include "puzzles/catalog.h"
#include "puzzles/graph/graph_puzzle.h"
#include "puzzles/graph/view/layout.h"
#include "search/solve.h"
#include "support/random_graph.h"
#include "support/reference.h"
#include "text/strings.h"

#include <set>

using namespace statewalk;
using testing::arcsOf;
using testing::complaintOf;
using testing::graphOf;

namespace {

PuzzlePtr example(int index) {
    return makePuzzle(findKind("graph").examples.at(index).setup);
}

struct Expansions : Observer {
    void notice(Event event, const Node& node) override {
        if (event == Event::Expand) states.push_back(node.state);
    }
    std::vector<State> states;
};

const graph::Network& networkOf(const Puzzle& puzzle) {
    return dynamic_cast<const graph::GraphPuzzle&>(puzzle).network();
}

std::string chain(int edges) {
    std::string text = "from,to,cost\n";
    for (int i = 0; i < edges; ++i)
        text += std::to_string(i) + ',' + std::to_string(i + 1) + ",2\n";
    return text;
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void romaniaGivesTheTextbooksAnswers() {
        const PuzzlePtr romania = makePuzzle({"graph"});
        const Outcome best = solve(*romania, {.algorithm = "astar"});
        QCOMPARE(romania->writeMoves(best.path), "[Sibiu,Rimnicu Vilcea,Pitesti,Bucharest]");
        QVERIFY(best.path.cost() == 418 && best.optimal && best.counters.expanded == 5);
        QCOMPARE(solve(*romania, {.algorithm = "greedy"}).path.cost(), 450);
    }

    void aHeaderOfTwoLikeWordsIsNoEdge() {
        QCOMPARE(arcsOf(*graphOf("Town A,Town B\nAyr,Oban\n")), "Ayr>Oban:1 Oban>Ayr:1");
        QCOMPARE(graphOf("Town A,Town B\nTown C,Town D\n")->stateCount(), 4);
        QCOMPARE(graphOf("A1,A2\nB1,B2\n")->stateCount(), 4);
    }

    void romaniaHasTheReferencesFigures() {
        SKIP_WITHOUT_REFERENCE();
        const PuzzlePtr theirs =
            graphOf(testing::readReference("romania-roads.csv"),
                    {{"estimates", testing::readReference("romania-estimates.csv")}});
        QCOMPARE(theirs->writeState(theirs->goal()), "Bucharest");
        theirs->forEachState([&](State state) {
            const PuzzlePtr ours = makePuzzle({"graph", theirs->writeState(state)});
            QTest::qVerify(ours->textPicture(ours->start()) == theirs->textPicture(state) &&
                               ours->heuristic().estimate(ours->start()) ==
                                   theirs->heuristic().estimate(state),
                           theirs->writeState(state).c_str(), "", __FILE__, __LINE__);
            return true;
        });
    }

    void eachExampleMakesItsPoint() {
        QCOMPARE(solve(*example(1), {.algorithm = "greedy"}).path.cost(), 17);
        QCOMPARE(solve(*example(1), {.algorithm = "astar"}).path.cost(), 11);
        QCOMPARE(solve(*example(2), {.algorithm = "dfs"}).path.length(), 7);
        QCOMPARE(solve(*example(2), {.algorithm = "bfs"}).path.length(), 2);

        const PuzzlePtr reopening = example(3);
        Expansions expansions;
        const Outcome outcome = solve(*reopening, {.algorithm = "astar", .observer = &expansions});
        std::string order;
        for (const State state : expansions.states)
            order += reopening->writeState(state);
        QCOMPARE(order, "SBCAC");
        QVERIFY(outcome.optimal && outcome.path.cost() == 8);
    }

    void everyFormReadsAlike() {
        using namespace std::string_literals;
        std::string utf16 = "\xff\xfe";
        for (const char letter : "from\tto\tcost\r\na\tb c\t1.5\r\nb c\td\t2\r\n"s)
            utf16 += {letter, '\0'};
        for (const std::string& text : {
                 "from,to,cost\na,b c,1.5\nb c,d,2"s,
                 "\xef\xbb\xbfMy roads;;\r\n;;\r\nCost (km);FROM;To\r\n1,5;a;b c\r\n2;b c;d\r\n"s,
                 "\"from\",\"to\",\"cost\",\n# a note\n\"a\", \"b c\" ,\"1,5\",\nb c,d,2,\n,,,\n"s,
                 utf16,
                 "Roads from a to d\na \"b c\" 1,5\n\"b c\"   d 2 # the last\n"s,
                 "a,b c,1.5\nb c,d,2\n"s,
                 "a -- b c: 1.5\nb c <-> d 2\n"s,
                 "% roads\nroad(a, 'b c', 1.5). /* and */ road('b c',\n d, 2).\n"
                 "joined(X,Y) :- road(X,Y,_).\n"s,
             })
            QCOMPARE(arcsOf(*graphOf(text)), "a>b c:1.5 b c>a:1.5 b c>d:2 d>b c:2");
    }

    void edgesMayBeOneWay() {
        QCOMPARE(arcsOf(*graphOf("a b\nb a\nb c", {{"directed", "yes"}})), "a>b:1 b>a:1 b>c:1");
        QCOMPARE(arcsOf(*graphOf("a -> b\nb c")), "a>b:1 b>c:1 c>b:1");
        QCOMPARE(arcsOf(*graphOf("from,to,direction\na,b,One-way\nb,c,")), "a>b:1 b>c:1 c>b:1");
    }

    void oddEdgesAreKeptAndMentioned() {
        const PuzzlePtr puzzle =
            graphOf("node,h\nalone,2\n\nfrom,to,cost\na,b,7\na,a,1\na,c,0\na,b,2\nc,a,0");
        QCOMPARE(arcsOf(*puzzle), "a>b:2 a>a:1 a>c:0 b>a:2 c>a:0");
        QCOMPARE(
            puzzle->summary().c_str(),
            "4 nodes and 4 two-way edges, from a to c. alone has no edges. An edge leads from "
            "a to itself. Where several edges lead to the same node, as they do from a, a move "
            "takes the cheapest. 1 edge costs 0. An estimate is missing for 2 nodes, such as a, "
            "and counts as 0. 1 road is listed both ways, and counts as one "
            "edge. An edge that is listed only once was taken as two-way. If it is one-way, "
            "give --directed.");
        QVERIFY(puzzle->setup().source.find("a,b,7") != std::string::npos);
    }

    void aRoadMayBeListedBothWays() {
        const PuzzlePtr even = graphOf("a b 1\nb a 1");
        QVERIFY(even->summary().starts_with("2 nodes and 1 two-way edge,"));
        const PuzzlePtr uphill = graphOf("a b 5\nb a 1");
        QCOMPARE(arcsOf(*uphill), "a>b:5 b>a:1");
        QVERIFY(uphill->summary().ends_with("each is a one-way edge."));
        QCOMPARE(arcsOf(*graphOf("from,to,cost,direction\na,b,5,two-way\nb,a,1,two-way")),
                 "a>b:1 b>a:1");
    }

    void typedGoalsReplaceTheMarkedOnes() {
        Setup setup{.kind = "graph", .source = "goal: b\ngoal: c\na b 5\na c 4\na d 3\na e 2"};
        QCOMPARE(makePuzzle(setup)->sayGoals(), "b or c");
        setup.addGoal("d");
        QCOMPARE(makePuzzle(setup)->sayGoals(), "d");
        setup.addGoal("e");
        const PuzzlePtr puzzle = makePuzzle(setup);
        QCOMPARE(puzzle->writeMoves(solve(*puzzle).path), "[e]");
        QCOMPARE(puzzle->startingAt(graph::stateOf(1))->sayGoals(), "d or e");
        QCOMPARE(makePuzzle(puzzle->setup())->sayGoals(), "d or e");
    }

    void anyColumnOfEstimatesIsAHeuristic() {
        const auto namesIn = [](const std::string& nodes) {
            const PuzzlePtr puzzle = graphOf(nodes + "\n\nfrom,to\na,b");
            const std::string names = join(puzzle->heuristics(), " ", &Heuristic::name);
            const PuzzlePtr saved = makePuzzle(puzzle->setup());
            return join(saved->heuristics(), " ", &Heuristic::name).starts_with(names) ? names : "";
        };
        QCOMPARE(namesIn("node,h\na,1"), "estimates zero");
        QCOMPARE(namesIn("node,h (km)\na,1"), "estimates zero");
        QCOMPARE(namesIn("node,H2,H1\na,1,2"), "h2 h1 zero");
        QCOMPARE(namesIn("node,h1,h2\nb,,0\na,1,2"), "h1 h2 zero");
        QCOMPARE(namesIn("node,h1,h2\na,,2"), "estimates zero");
        QCOMPARE(namesIn("node,h,=Hopeful,notes\na,1,2,far"), "estimates =hopeful zero");
        QCOMPARE(namesIn("node,people,x,y\na,9,0,0\nb,8,1,1"), "zero straight-line scaled-line");
        const PuzzlePtr puzzle = graphOf("node,h1,h2\na,1,2\n\nfrom,to\na,b");
        QCOMPARE(puzzle->heuristic("H2").estimate(puzzle->start()), 2);
        QCOMPARE(puzzle->heuristic("estimates").name, "h1");
        const PuzzlePtr apart = graphOf("a b", {{"estimates", "Town;Hopeful;Careful\na;1;0,5"}});
        QCOMPARE(apart->heuristic("careful").estimate(apart->start()), 0.5);
        QCOMPARE(apart->heuristic().name, "hopeful");
    }

    void theStraightLineIsInTheFilesUnitsAndToTheNearestGoal() {
        const PuzzlePtr puzzle =
            graphOf("node,x,y,role\ns,0,0,start\nfar,-6,8,goal\nnear,3,4,goal\n"
                    "\nfrom,to,cost\ns,far,10\ns,near,6");
        for (const PuzzlePtr& same : {puzzle, makePuzzle(puzzle->setup())}) {
            const Heuristic line = same->heuristic("straight-line");
            QVERIFY(line.estimate(same->start()) == 5 && line.consistent);
        }
    }

    void theScaledLineGuidesToAnyGoalOfRomania() {
        const PuzzlePtr romania = example(0);
        for (int goal = 0; goal < networkOf(*romania).size(); ++goal) {
            const PuzzlePtr puzzle = romania->between(romania->start(), graph::stateOf(goal));
            QVERIFY(puzzle->heuristic("scaled-line").consistent);
        }
        const PuzzlePtr toIasi = makePuzzle({"graph", "Arad", "Iasi"});
        const Outcome guided = solve(*toIasi, {.algorithm = "astar", .heuristic = "scaled-line"});
        QVERIFY(guided.optimal && guided.path.cost() == 737);
        QVERIFY(guided.counters.expanded < solve(*toIasi, {.algorithm = "ucs"}).counters.expanded);
    }

    void savingKeepsEverything() {
        for (int seed = 0; seed < 100; ++seed) {
            const PuzzlePtr puzzle = graphOf(testing::RandomGraph(seed).text());
            const PuzzlePtr saved = makePuzzle(puzzle->setup());
            QVERIFY(saved->setup() == puzzle->setup());
            QCOMPARE(arcsOf(*saved), arcsOf(*puzzle));
            QVERIFY(saved->goalStates() == puzzle->goalStates());
            QCOMPARE(networkOf(*saved).edges().size(), networkOf(*puzzle).edges().size());
            for (const Heuristic& heuristic : puzzle->heuristics())
                QCOMPARE(saved->heuristic(heuristic.name).estimate(saved->start()),
                         heuristic.estimate(puzzle->start()));
        }
    }

    void aVariantKeepsTheShapeAndEachHeuristicsVirtues() {
        for (int seed = 0; seed < 60; ++seed) {
            const PuzzlePtr puzzle =
                seed < 4 ? example(seed) : graphOf(testing::RandomGraph(seed).text());
            Random random(seed);
            const PuzzlePtr variant = findKind("graph").vary(*puzzle, random);
            static const QRegularExpression cost(R"(:\d+)");
            QCOMPARE(arcsOf(*variant).remove(cost), arcsOf(*puzzle).remove(cost));
            QVERIFY(variant->start() == puzzle->start());
            QVERIFY(variant->goalStates() == puzzle->goalStates());
            for (int node = 0; node < networkOf(*puzzle).size(); ++node)
                QVERIFY(networkOf(*variant).place(node) == networkOf(*puzzle).place(node));
            for (const Heuristic& old : puzzle->heuristics()) {
                QVERIFY(variant->heuristic(old.name).admissible || !old.admissible);
                QVERIFY(variant->heuristic(old.name).consistent || !old.consistent);
            }
        }
    }

    void variantsDifferAndStillTeachTheSame() {
        const PuzzlePtr reopening = example(3); // admissible, but not consistent
        std::set<std::string> sources;
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const PuzzlePtr variant = findKind("graph").vary(*reopening, random);
            const Heuristic heuristic = variant->heuristic();
            QVERIFY(heuristic.admissible && !heuristic.consistent);
            sources.insert(variant->setup().source);
        }
        QVERIFY(sources.size() > 25);

        Random random(1); // the same on every platform
        const PuzzlePtr variant = findKind("graph").vary(*reopening, random);
        QCOMPARE(arcsOf(*variant), "S>A:1 S>B:3 A>C:3 B>C:2 C>G:5");
    }

    void faultsAreNamedWithTheirLine() {
        const std::vector<std::pair<std::string, QString>> faults{
            {"from,to,cost\na,b,1\n\nb,c,-2", "Line 4: The cost \"-2\" is negative"},
            {"a b 0.000001", "Line 1: The cost \"0.000001\" is too small"},
            {"node,h\nArad,3\nSibu,0\n\nfrom,to\nArad,Sibiu", "Line 3: The graph has no node"},
            {"node,h1,h2\na,1,n/a\n\nfrom,to\na,b", "Line 2: \"n/a\" is not a number"},
            {"node,h,zero\na,1,1\n\nfrom,to\na,b", "the heuristic that is always 0"},
            {"a b x\nb c 1", "Line 1: \"x\" is not a number"},
            {"a b 1\nb c", "Line 2: Some edges have a cost"},
            {"from,to,cost\na,b,nan", "is not a number"},
            {"from,to,cost\na,b", "Line 2: This edge has no cost"},
            {"from,to,cost\na,b,1,5", "Line 2: This row has more cells"},
            {"from,to,cost\na,b,\"1,234\"", "thousands or decimals"},
            {"from;to;cost\na;b;1.200\nb;c;2,5", "thousands or decimals"},
            {"from\tto\tcost\na\tb\t2.5\nb\tc\t1,200", "thousands or decimals"},
            {"from,to,cost\n\"a,b,1", "Line 2: A quotation mark"},
            {"from,to,cost", "no edges"},
            {"New York Boston 4\nBoston Salem 2", "A name with spaces needs quotation marks"},
            {"from,cost\na,1", "Line 1: A column is missing"},
            {"edge(arad,sibiu,1).\nh(sibu,3).",
             "Line 2: The graph has no node called \"sibu\". Did you mean \"sibiu\"?"},
            {"edge(a,b).\nedge(b,[c).", "Line 2: The brackets do not match"},
            {chain(graph::mostEdges + 1), "limit of 200,000 edges"}};
        for (const auto& fault : faults) {
            const QString complaint = complaintOf([&] { graphOf(fault.first); });
            QVERIFY2(complaint.contains(fault.second), qPrintable(complaint));
        }
        QVERIFY(complaintOf([] { makePuzzle({"graph", "Bukarest"}); }).endsWith("\"Bucharest\"?"));
    }

    void routesReadAsPeopleWriteThem() {
        const PuzzlePtr romania = makePuzzle({"graph"});
        for (const char* route :
             {"sibiu rimnicu vilcea", "['SIBIU', 'rimnicu_vilcea']", "Arad-Sibiu-Rimnicu Vilcea",
              "Route: Arad → Sibiu -> Rimnicu Vilcea.",
              "My best route\n1. Sibiu\n2) Rimnicu Vilcea"})
            QCOMPARE(romania->writeMoves(romania->follow(romania->readMoves(route))),
                     "[Sibiu,Rimnicu Vilcea]");
        QVERIFY(complaintOf([&] {
                    return romania->readMoves("[Sibiu,Fagras]");
                }).endsWith("Did you mean \"Fagaras\"?"));
    }

    void aRouteThatBeginsWithALoopReadsBack() {
        const PuzzlePtr puzzle = graphOf("from,to,cost\na,a,5\na,b,1\n");
        const std::vector<Move> loopFirst{0, 1};
        QCOMPARE(puzzle->writeMoves(puzzle->follow(loopFirst)), "[a,a,b]");
        QVERIFY(puzzle->readMoves("[a,a,b]") == loopFirst);
        QCOMPARE(puzzle->writeMoves(puzzle->follow({0})), "[a]");
        QVERIFY(puzzle->readMoves("[a]") == std::vector<Move>{0});
    }

    void anyNameStaysText() {
        const std::vector<std::string> names{"start",      "a",        "b",    "a,b",  "A",
                                             "say \"hi\"", "<b>&amp;", "=1+1", "'=x",  "東京",
                                             "#tag",       "[[1",      "2]",   "1. x", "from",
                                             "to",         "\x1b[2J",  "-5",   "%1;",  "it's\\"};
        graph::Drawing drawing;
        std::vector<Move> walk;
        for (int node = 0; const std::string& name : names) {
            drawing.nodes.push_back({graph::tidyName(name), 0.1 * node});
            if (node > 0) drawing.edges.push_back({node - 1, node, 1.0 / node, node % 2 == 0});
            if (node > 0) walk.push_back(node);
            ++node;
        }
        const graph::GraphPuzzle puzzle(drawing);
        const std::string source = puzzle.setup().source;
        const PuzzlePtr again = graphOf(source);
        QVERIFY(again->setup() == puzzle.setup());
        QVERIFY(again->follow(walk) == puzzle.follow(walk));
        QVERIFY(!QString::fromStdString(source).contains(QRegularExpression("(^|[\n,])\"?[-=+@]")));
        QVERIFY(again->readMoves(puzzle.writeMoves(puzzle.follow(walk))) == walk);
        for (const Move move : walk) {
            QVERIFY(again->readMoves(puzzle.writeMove(move)) == std::vector{move});
            QVERIFY(puzzle.storyboard()->draw(graph::stateOf(move)).find("\x1b[2J") ==
                    std::string::npos);
        }
    }

    /// Against Floyd and Warshall's distances, on graphs with any estimates and any goal.
    void optimalAndAdmissibleAreTruthful() {
        constexpr int size = 7;
        constexpr double far = 1e9;
        Random random(5);
        for (int trial = 0; trial < 60; ++trial) {
            graph::Drawing drawing;
            std::vector cost(size, std::vector(size, far));
            for (int from = 0; from < size; ++from) {
                drawing.nodes.push_back({std::to_string(from), random.below(5)});
                cost[from][from] = 0;
                for (int to = 0; to < size; ++to)
                    if (to != from && random.below(3) == 0)
                        drawing.edges.push_back(
                            {from, to, cost[from][to] = 1 + random.below(9), true});
            }
            for (int via = 0; via < size; ++via)
                for (auto& row : cost)
                    for (int to = 0; to < size; ++to)
                        row[to] = std::min(row[to], row[via] + cost[via][to]);
            const graph::GraphPuzzle first(drawing);
            for (int goal = 0; goal < size; ++goal) {
                const PuzzlePtr puzzle = first.between(first.start(), graph::stateOf(goal));
                bool admissible = true;
                for (int node = 0; node < size; ++node)
                    admissible = admissible && drawing.nodes[node].estimate <= cost[node][goal];
                QCOMPARE(puzzle->heuristic("estimates").admissible, admissible);
                const Outcome outcome = solve(*puzzle, {.heuristic = "estimates"});
                QCOMPARE(outcome.optimal ? outcome.path.cost() : far, cost[0][goal]);
            }
        }
        QCOMPARE(makePuzzle({"graph", "Arad", "Iasi"})->heuristic().name, "zero");
    }

    void layoutsKeepBoxesApart() {
        for (const std::string& text :
             {chain(12), chain(400), std::string("a b\na c\na d\nb c\nb d\nc d\ne f\na g\na h")}) {
            const PuzzlePtr puzzle = graphOf(text);
            const graph::Network& network = networkOf(*puzzle);
            for (int node = 0; node < network.size(); ++node)
                for (int other = 0; other < node; ++other) {
                    const Point gap = network.place(node) - network.place(other);
                    const Point box = graph::boxSize(network.nodes()[node]);
                    QVERIFY(std::abs(gap.x) > box.x || std::abs(gap.y) > box.y);
                }
            QVERIFY(graphOf(text)->setup() == puzzle->setup());
            QVERIFY(makePuzzle(puzzle->setup())->setup() == puzzle->setup());
        }
    }
};

QTEST_APPLESS_MAIN(GraphTest)
#include "graph_test.moc"
