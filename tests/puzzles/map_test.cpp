#include "graph_of.h"
#include "model/random.h"
#include "puzzles/graph/view/lettering.h"
#include "puzzles/graph/view/map_picture.h"
#include "puzzles/graph/view/shapes.h"
#include "puzzles/graph/view/typing.h"
#include "search/trace/search_moment.h"
#include "support/reference.h"

#include <algorithm>
#include <iterator>
#include <set>

using namespace statewalk;
using namespace statewalk::graph;
using testing::graphOf;

namespace {

/// Anything that a file may hold: loops, parallel edges, long names, and nodes on top of each
/// other.
PuzzlePtr untidyGraph(int seed) {
    Random random(seed);
    Drawing drawing;
    const int size = 1 + random.below(seed % 10 == 0 ? 40 : 10);
    const std::vector<std::string> stems{"", "", "W", "Rimnicu Vilcea ", "東京"};
    for (int node = 0; node < size; ++node) {
        drawing.nodes.push_back({random.pick(stems) + std::to_string(node), random.below(200)});
        if (seed % 2 == 0)
            drawing.nodes.back().place = Point{90.0 * random.below(8), 90.0 * random.below(5)};
        if (random.below(5) == 0) drawing.moreGoals.push_back(node);
    }
    const std::vector<double> costs{0, 1, 7, 12, 140, 2.5, 10'000};
    for (int edges = random.below(3 * size); edges > 0; --edges)
        drawing.edges.push_back(
            {random.below(size), random.below(size), random.pick(costs), random.below(2) == 0});
    return std::make_shared<GraphPuzzle>(drawing);
}

std::vector<Sprite> spritesOf(const Picture& picture, const SpriteShape& shape) {
    std::vector<Sprite> sprites;
    std::ranges::copy_if(picture.sprites, std::back_inserter(sprites),
                         [&](const Sprite& sprite) { return sprite.shape == shape; });
    return sprites;
}

std::vector<Sprite> labelsOf(const Picture& picture) {
    std::vector<Sprite> labels;
    for (const SpriteShape& shape :
         {nodeShape, costShape, tagShape, badgeShape, keyShape, walkerShape})
        std::ranges::copy(spritesOf(picture, shape), std::back_inserter(labels));
    return labels;
}

/// Names the first two labels that overlap, or one that is outside the picture.
QString faultIn(const Picture& picture) {
    const std::vector<Sprite> labels = labelsOf(picture);
    // The walker and the keys stand on the corner of a box, where there is no text.
    const auto roomOf = [](const Sprite& sprite, const Sprite& other) {
        const bool isPin = other.shape == walkerShape || other.size == keyAt({}).size;
        return Box{sprite.centre, sprite.size}.grown(sprite.shape == nodeShape && isPin ? -10.5
                                                                                        : 0);
    };
    for (const Sprite& first : labels) {
        const Box inside{picture.size * 0.5, picture.size - first.size};
        if (!picture.drawnOn && !inside.holds(first.centre))
            return QString::fromStdString(first.label + " is cut off");
        for (const Sprite& second : labels)
            if (first.id != second.id && roomOf(first, second).touches(roomOf(second, first)))
                return QString::fromStdString(first.label + " overlaps " + second.label);
    }
    return {};
}

/// Looks at the map in Play, in the editor, and at the start and the end of two searches.
/// Without a pane, it looks at the map on paper.
QString faultInAnyViewOf(const PuzzlePtr& puzzle, std::optional<Point> pane = {}) {
    const State start = puzzle->start();
    std::vector<Moment> moments{{.from = start,
                                 .to = start,
                                 .route = std::make_shared<Path>(Path{start}),
                                 .keyboardUsed = true},
                                {.from = start, .to = start, .editing = true}};
    for (const char* algorithm : {"astar", "dfs"}) {
        const Trace trace(puzzle, {.algorithm = algorithm});
        moments.push_back(momentAt(trace, 0));
        moments.push_back(momentAt(trace, trace.length()));
    }
    const auto stage = puzzle->stage();
    for (Moment& moment : moments) {
        moment.pane = pane;
        moment.onPaper = !pane;
        if (const QString fault = faultIn(stage->picture(moment)); !fault.isEmpty()) return fault;
    }
    return {};
}

Moment endOfSearch(const PuzzlePtr& puzzle, const char* algorithm) {
    const Trace trace(puzzle, {.algorithm = algorithm});
    return momentAt(trace, trace.length());
}

double pixelsOf(int type, const Picture& picture, Point pane) {
    return type * 0.96 * scaleToFit(picture.size, pane); // a board leaves a small margin
}

const Network& networkOf(const PuzzlePtr& puzzle) {
    return dynamic_cast<const GraphPuzzle&>(*puzzle).network();
}

/// Each reached node's box on paper, with its order and the node that its parent arrow points at.
QString findingsOn(const PuzzlePtr& puzzle, const char* algorithm) {
    Moment moment = endOfSearch(puzzle, algorithm);
    moment.onPaper = true;
    const Picture picture = puzzle->stage()->picture(moment);
    const std::vector<Sprite> nodes = spritesOf(picture, nodeShape);
    const auto nearest = [&](Point point) {
        return std::ranges::min_element(
            nodes, {}, [&](const Sprite& node) { return (node.centre - point).length(); });
    };
    QStringList texts;
    for (const Sprite& node : nodes) {
        std::string text = node.label;
        for (const Sprite& order : spritesOf(picture, orderShape))
            if (nearest(order.centre)->id == node.id) text += " #" + order.label;
        for (const Sprite& arrow : spritesOf(picture, parentShape)) {
            if (nearest(arrow.centre - arrow.size * 0.5)->id != node.id) continue;
            const auto aim = [&](const Sprite& other) {
                const Point way = other.centre - node.centre;
                const bool ahead = (unitOf(way) - unitOf(arrow.size)).length() < 0.1;
                return ahead && other.id != node.id ? way.length() : 1e9;
            };
            text += " >" + std::ranges::min(nodes, {}, aim).spoken;
        }
        texts << QString::fromStdString(text).simplified();
    }
    return texts.join("; ");
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void noLabelOverlapsAnother() {
        for (int seed = 0; seed < 120; ++seed) {
            const QString fault = faultInAnyViewOf(untidyGraph(seed));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
        for (const Example& example : findKind("graph").examples)
            QCOMPARE(faultInAnyViewOf(makePuzzle(example.setup)), "");
    }

    void noLabelOverlapsAnotherInAPaneOfAnyShape() {
        const std::vector<Point> panes{{490, 430}, {1300, 250}, {300, 600}, {1900, 900}, {0, 0}};
        for (int seed = 0; seed < 40; ++seed) {
            const QString fault = faultInAnyViewOf(untidyGraph(seed), panes[seed % 5]);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
        for (const Example& example : findKind("graph").examples)
            for (const Point pane : panes)
                QCOMPARE(faultInAnyViewOf(makePuzzle(example.setup), pane), "");
    }

    void aMapFillsALaneOfARace() {
        const PuzzlePtr puzzle = makePuzzle({"graph"});
        const Point lane{490, 430};
        Moment moment = endOfSearch(puzzle, "astar");
        moment.findings.clear();
        moment.findingWidths = {};
        moment.heuristic = "";
        moment.pane = lane;
        const Picture picture = puzzle->stage()->picture(moment);
        QVERIFY(pixelsOf(nameType, picture, lane) >= 14);
        const Point covered = picture.size * scaleToFit(picture.size, lane);
        QVERIFY(covered.x > 0.9 * lane.x && covered.y > 0.9 * lane.y);
    }

    void aCrowdedPaneShowsOnlyTheCostsOfTheRoute() {
        const PuzzlePtr puzzle = makePuzzle({"graph"});
        Moment moment = endOfSearch(puzzle, "astar");
        const std::set<std::string> route{"140", "80", "97", "101"};
        int briefMaps = 0;
        for (int width = 240; width <= 480; width += 40) {
            moment.pane = Point{1.0 * width, 400};
            std::set<std::string> costs;
            for (const Sprite& cost : spritesOf(puzzle->stage()->picture(moment), costShape))
                costs.insert(cost.label);
            if (costs.contains("87")) continue; // it is not brief, since that would gain little
            QVERIFY(costs.empty() || costs == route);
            ++briefMaps;
        }
        QVERIFY(briefMaps > 3);
        moment.onPaper = true;
        QCOMPARE(spritesOf(puzzle->stage()->picture(moment), costShape).size(), 23U);
    }

    void onScreenOnlyExploredNodesAreNumbered() {
        const PuzzlePtr puzzle = makePuzzle({"graph"});
        for (const char* algorithm : {"astar", "ucs", "bfs", "dfs", "greedy"}) {
            const Trace trace(puzzle, {.algorithm = algorithm});
            const Picture picture = puzzle->stage()->picture(momentAt(trace, trace.length()));
            const auto numbered =
                std::ranges::count_if(spritesOf(picture, orderShape),
                                      [](const Sprite& order) { return !order.label.empty(); });
            QCOMPARE(numbered, static_cast<std::ptrdiff_t>(trace.outcome().counters.expanded));
            QVERIFY(spritesOf(picture, parentShape).empty());
            QVERIFY(spritesOf(picture, keyShape).empty());
        }
    }

    void aBadgeIsNearestToItsOwnNode() {
        for (int x = 140; x <= 240; x += 20)
            for (int y = 200; y <= 380; y += 20) {
                const QString text = "node,x,y\nS,330,260\nA,%1,%2\nB,330,520\nG,820,260\n\n"
                                     "from,to,cost\nS,B,1\nS,G,1\n";
                const Picture picture =
                    graphOf(text.arg(x).arg(y).toStdString())->stage()->picture({.editing = true});
                const Point badge = spritesOf(picture, badgeShape).front().centre;
                const auto gap = [&](const Sprite& node) { return (node.centre - badge).length(); };
                QCOMPARE(std::ranges::min(spritesOf(picture, nodeShape), {}, gap).spoken, "S");
            }
    }

    void aLargeGraphLeavesOutNamesThatHaveNoRoom() {
        Drawing hub;
        for (int node = 0; node < 400; ++node) {
            const auto [row, column] = std::div(node, 20);
            hub.nodes.push_back({.name = "town " + std::to_string(node),
                                 .place = Point{60.0 * column, 90.0 * row},
                                 .pinned = true});
            hub.edges.push_back({0, node, 1.0 * node});
        }
        Picture picture = GraphPuzzle(hub).stage()->picture({.onPaper = true});
        picture.drawnOn = Area{}; // long names may reach over the border
        QVERIFY(spritesOf(picture, nodeShape).size() > 5);
        QCOMPARE(faultIn(picture), "");
    }

    void theCoursesGraphsReadFromLeftToRight() {
        SKIP_WITHOUT_REFERENCE();
        for (const std::string name :
             {"two-goals", "stack-marks", "edges-out-of-order", "cost-ties", "all-distances",
              "narrow-beam", "inconsistent"}) {
            const PuzzlePtr puzzle = graphOf(testing::readReference("courses/" + name + ".txt"));
            QCOMPARE(faultInAnyViewOf(puzzle), "");
            const Network& network = networkOf(puzzle);
            for (int node = 0; node < network.size(); ++node) {
                QVERIFY2(network.place(nodeOf(puzzle->start())).x <= network.place(node).x,
                         name.c_str());
                for (const State goal : puzzle->goalStates())
                    QVERIFY2(network.place(nodeOf(goal)).x >= network.place(node).x, name.c_str());
            }
        }
    }

    void anEdgeGoesRoundANodeAndParallelEdgesPart() {
        const PuzzlePtr puzzle = graphOf("node,x,y\nS,0,0\nA,300,0\nG,600,0\n\n"
                                         "from,to,cost\nS,G,3\nS,G,4\nS,G,5\n");
        const Picture picture = puzzle->stage()->picture({});
        const Sprite between = spritesOf(picture, nodeShape).at(1);
        std::set<int> middles;
        for (const Sprite& edge : spritesOf(picture, edgeShape)) {
            const Curve curve(edge.bulk->points);
            QVERIFY(!curve.meets({between.centre - edge.centre, between.size}));
            middles.insert(static_cast<int>(edge.centre.y + curve.at(0.5).y) / 30);
        }
        QCOMPARE(middles.size(), 3U);
    }

    void roadsThatAreAllListedBothWaysAreDrawnOnce() {
        const auto linesFor = [](const std::string& text) {
            return spritesOf(graphOf(text)->stage()->picture({}), edgeShape).size();
        };
        QCOMPARE(linesFor("{'S': {'A': 1}, 'A': {'G': 2, 'S': 1}, 'G': {'A': 2}}"), 2U);
        QCOMPARE(linesFor("{'S': {'A': 1}, 'A': {'G': 2, 'S': 1}, 'G': {'A': 3}}"), 4U);
    }

    void tabReachesTheGoalsEstimateLast() {
        const PuzzlePtr puzzle = graphOf("S G 1\nS A 1\ngoal: G");
        const Question first = askEstimate(dynamic_cast<const GraphPuzzle&>(*puzzle), 0, 0);
        QVERIFY(first.next(*puzzle).text.find("for A:") != std::string::npos);
    }

    void aLineOfNodesIsFolded() {
        for (const int size : {20, 60}) {
            std::string text;
            for (int node = 1; node < size; ++node)
                text += QString("n%1 n%2 5\n").arg(node).arg(node + 1).toStdString();
            const Point picture = graphOf(text)->stage()->picture({}).size;
            QVERIFY(picture.x < 3.5 * picture.y && picture.y < picture.x);
            QVERIFY(picture.x < 10 * nameType * std::sqrt(size));
        }
    }

    void aSearchWritesOnlyTheFiguresThatItUses() {
        const PuzzlePtr puzzle = makePuzzle(findKind("graph").examples.back().setup);
        QCOMPARE(findingsOn(puzzle, "astar"),
                 "S g 0 h 2 f 2 #1; A g 1 h 6 f 7 #4 >S; B g 2 h 1 f 3 #2 >S; "
                 "C g 2 h 1 f 3 #3,5 >A; G g 8 h 0 f 8 #6 >C");
        QCOMPARE(findingsOn(puzzle, "greedy"),
                 "S h = 2 #1; A h = 6 # >S; B h = 1 #2 >S; C h = 1 #3 >B; G h = 0 #4 >C");
        QVERIFY(findingsOn(puzzle, "ucs").startsWith("S g = 0 #1; A g = 1 #2 >S;"));
        QVERIFY(findingsOn(puzzle, "bfs").startsWith("S #1; A #2 >S; B #3 >S;"));
    }

    void aCrowdedMapWritesLargeTotalsAndOneSum() {
        const PuzzlePtr puzzle = makePuzzle({"graph"});
        const Point pane{1000, 530};
        Moment moment = endOfSearch(puzzle, "astar");
        moment.pane = pane;
        const Picture picture = puzzle->stage()->picture(moment);
        std::set<std::string> labels;
        for (const Sprite& node : spritesOf(picture, nodeShape))
            labels.insert(node.label);
        QVERIFY(labels.contains("Sibiu\ntotal 393"));
        QVERIFY(labels.contains("Bucharest\n418+0 = 418"));
        QVERIFY(pixelsOf(leadingType, picture, pane) >= 16);
        QVERIFY(findingsOn(puzzle, "astar").contains("Sibiu g 140 h 253 f 393 #2"));
    }

    void aScreenSaysInWordsWhatAFigureMeans() {
        const PuzzlePtr puzzle = makePuzzle({"graph"});
        const auto shows = [&](const char* algorithm, const char* heuristic, const char* label) {
            const Trace trace(puzzle, {.algorithm = algorithm, .heuristic = heuristic});
            const Picture picture = puzzle->stage()->picture(momentAt(trace, trace.length()));
            return std::ranges::count(picture.sprites, label, &Sprite::label) == 1;
        };
        QVERIFY(shows("astar", "", "Neamt\n234 to go"));
        QVERIFY(shows("astar", "zero", "Zerind\n75 so far"));
        QVERIFY(shows("ucs", "", "Zerind\n75 so far"));
        QVERIFY(shows("greedy", "", "Sibiu\n253 to go"));
        QCOMPARE(partsOfFigure("380 to go").value, "380");
        QCOMPARE(partsOfFigure("total 6.5").value, "6.5");
    }

    void labelsKeepStillDuringASearch() {
        const PuzzlePtr puzzle = makePuzzle({"graph"});
        const Trace trace(puzzle, {.algorithm = "astar"});
        const auto placesAt = [&](int cursor) {
            std::vector<Area> places;
            for (const Sprite& label : labelsOf(puzzle->stage()->picture(momentAt(trace, cursor))))
                places.push_back({label.centre, label.size});
            return places;
        };
        const std::vector<Area> first = placesAt(0);
        for (int cursor = 1; cursor <= trace.length(); ++cursor)
            QVERIFY(placesAt(cursor) == first);
    }
};

QTEST_APPLESS_MAIN(MapTest)
#include "map_test.moc"
