#include "search/space/dijkstra.h"

#include <QTest>

using namespace statewalk;

class DijkstraTest : public QObject {
    Q_OBJECT

private slots:
    void expandsNearestFirstAndKeepsTheFirstOfEqualPaths() {
        struct Arc {
            int from;
            int to;
            int cost;
        };
        // Node 3 is first reached at a cost of 9, and then twice at 2. Nothing leads to node 4.
        const std::vector<Arc> arcs{{0, 3, 9}, {0, 2, 1}, {0, 1, 1},
                                    {2, 3, 1}, {1, 3, 1}, {4, 0, 1}};
        constexpr int unreached = 99;
        std::vector<int> expanded;
        std::vector<int> parents(5, -1);
        const auto expand = [&](int node, int distance, const auto& relax) {
            expanded.push_back(node);
            for (const Arc& arc : arcs)
                if (arc.from == node && relax(arc.to, distance + arc.cost)) parents[arc.to] = node;
        };
        QCOMPARE(dijkstra(5, {0}, unreached, expand), (std::vector{0, 1, 1, 2, unreached}));
        QCOMPARE(expanded, (std::vector{0, 1, 2, 3}));
        QCOMPARE(parents, (std::vector{-1, 0, 0, 1, -1}));
        QCOMPARE(dijkstra(5, {2, 4}, unreached, expand), (std::vector{1, 2, 0, 1, 0}));
    }
};

QTEST_APPLESS_MAIN(DijkstraTest)
#include "dijkstra_test.moc"
