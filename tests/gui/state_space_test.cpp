#include "driver.h"
#include "gui/statespace/graph_view.h"
#include "gui/statespace/layer_chart.h"
#include "gui/statespace/move_table.h"
#include "gui/statespace/neighbourhood.h"
#include "gui/statespace/state_space_view.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"

#include <QTableWidget>

using namespace statewalk;
using Role = Role;

namespace {

Setup tower(int rings, const std::string& rule = "") {
    return {.kind = "hanoi", .options = {{"rings", std::to_string(rings)}, {"rule", rule}}};
}

/// A user who has opened the State space view.
class Explorer : public testing::Driver {
public:
    explicit Explorer(const Setup& setup) : Driver(setup) {
        showView("space");
        awaitAtlas();
    }

    gui::StateSpaceView& view() { return *find<gui::StateSpaceView>(); }
    gui::GraphView& graph() { return *find<gui::GraphView>(); }
    gui::MoveTable& list() { return *find<gui::MoveTable>(); }

    void awaitAtlas() {
        QVERIFY(QTest::qWaitFor([this] { return view().spaceLayout() != nullptr; }, 60'000));
        QCoreApplication::processEvents();
    }

    void awaitSearch() {
        QVERIFY(QTest::qWaitFor([this] { return view().playable()->length() > 0; }, 60'000));
    }

    int nodeOf(const std::string& state) {
        Setup setup = session().puzzle()->setup();
        setup.start = state;
        return view().spaceLayout()->find(makePuzzle(setup)->start()).value_or(-1);
    }

    QPoint pixelOf(const std::string& state) {
        return graph().toPixels(view().spaceLayout()->places.at(nodeOf(state))).toPoint();
    }

    void clickGraph(QPoint pixel) { QTest::mouseClick(&graph(), Qt::LeftButton, {}, pixel); }

    QString row(int number) {
        QStringList cells;
        for (int column = 0; column < 3; ++column)
            cells << list().model()->index(number, column).data().toString();
        return cells.join(' ');
    }
};

} // namespace

class StateSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void drawsBothRoutesAsThePupilPlays() {
        Explorer user(tower(3));
        QCOMPARE(user.label("spaceSize"), "27 states");
        QCOMPARE(user.graph().overlay().shortest.size(), 8U);
        user.type("1213");
        const std::vector route{user.nodeOf("[[1,2,3],[],[]]"), user.nodeOf("[[2,3],[1],[]]"),
                                user.nodeOf("[[3],[1],[2]]")};
        QCOMPARE(user.graph().overlay().route, route);
        QCOMPARE(user.graph().overlay().shortest.at(1), user.nodeOf("[[2,3],[],[1]]"));
        VERIFY_SAYS(user.label("spaceSentence"), "7 moves from the goal");
        QCOMPARE(user.window().width(), 1024);
    }

    void aClickWalksThereAndCanBeUndone() {
        Explorer user(tower(3, "cyclic"));
        user.clickGraph(user.pixelOf("[[2,3],[],[1]]"));
        QCOMPARE(user.state(), "[[2,3],[],[1]]");
        user.press("Ctrl+Z");
        QCOMPARE(user.state(), "[[2,3],[1],[]]");
    }

    void aClickWithNoWayThereMakesANewStart() {
        Explorer user({"tiles", "2 1 / 3 0"});
        VERIFY_SAYS(user.label("spaceSentence"), "No way");
        user.clickGraph(user.pixelOf("1 2 / 0 3"));
        user.awaitAtlas();
        QCOMPARE(user.session().timeline().length(), 0);
        QCOMPARE(user.label("spaceSize"), "12 states");
        VERIFY_SAYS(user.label("spaceSentence"), "1 move from the goal");
    }

    void theListAndThePictureAreLinked() {
        Explorer user(tower(2));
        QCOMPARE(user.list().model()->rowCount(), 24);
        const QPoint second = user.list().visualRect(user.list().model()->index(1, 0)).center();
        QTest::mouseClick(user.list().viewport(), Qt::LeftButton, {}, second);
        QCOMPARE(user.graph().chosenMove(), 1);
        QTest::mouseDClick(user.list().viewport(), Qt::LeftButton, {}, second);
        QCOMPARE(user.state(), "[[2],[],[1]]");

        user.clickGraph((user.pixelOf("[[1],[2],[]]") + user.pixelOf("[[1],[],[2]]")) / 2);
        QCOMPARE(user.row(user.list().currentIndex().row()), "move(2,3) [[1],[2],[]] [[1],[],[2]]");
    }

    void followsTheRingsAndTheRule() {
        Explorer user(tower(2));
        user.choose("rings", "3 rings");
        user.awaitAtlas();
        QCOMPARE(user.list().model()->rowCount(), 78);
        user.choose("rule", "Next peg");
        user.awaitAtlas();
        QCOMPARE(user.list().model()->rowCount(), 52);
        VERIFY_SAYS(user.label("ruleInWords"), "neighbouring peg");
        user.clickButton("Growth");
        const auto* growth = user.view().findChild<QTableWidget*>();
        QVERIFY(growth->isVisible());
        QCOMPARE(growth->item(11, 3)->text(), "531,440");
        user.type("13");
        VERIFY_SAYS(user.session().reply().text, "cannot go from peg 1 to peg 3");
    }

    void aSearchColoursTheGraph() {
        Explorer user(tower(3));
        const auto count = [&](Role role) {
            return std::ranges::count(user.graph().overlay().roles, role);
        };
        user.clickButton("Watch a search");
        user.choose("spaceAlgorithm", QString::fromStdString(findAlgorithm("bfs").title));
        user.awaitSearch();
        user.press("Home; .");
        QCOMPARE(count(Role::Expanded), 1);
        QCOMPARE(count(Role::Frontier), 2);
        user.press("End");
        QCOMPARE(count(Role::Solution), 8);
        VERIFY_SAYS(user.label("spaceSentence"), "a way of 7 moves");
        QCOMPARE(user.state(), "[[1,2,3],[],[]]");

        user.type("13"); // playing by hand gives the transport back to the game
        QCOMPARE(user.view().playable(), &user.session().timeline());
        QCOMPARE(count(Role::Solution), 0);
    }

    void aCrowdOfNeighboursShowsTheWayToTheGoal() {
        std::string star = "from,to,cost\n";
        for (int leaf = 1; leaf <= 20'000; ++leaf)
            star += "hub,n" + std::to_string(leaf) + ",1\n";
        Explorer user({.kind = "graph", .source = star});
        auto* around = user.find<gui::Neighbourhood>();
        QCOMPARE(around->steps().size(), 7U);
        QCOMPARE(user.list().model()->rowCount(), 40'000);
        QTest::mouseClick(around, Qt::LeftButton, {}, around->cellOf(0).center().toPoint());
        QCOMPARE(user.state(), "n20000");
    }

    void theEightPuzzleShowsLayersAndNeighbours() {
        Explorer user({"tiles", "283164705"});
        QCOMPARE(user.label("spaceSize"), "181,440 states");
        const auto* chart = user.find<gui::LayerChart>();
        QVERIFY(chart->isVisible() && !user.graph().isVisible());
        QCOMPARE(chart->bars().size(), 31U);
        QCOMPARE(chart->bars()[1].states, 4);
        QCOMPARE(chart->markedBar(), 5);
        auto* around = user.find<gui::Neighbourhood>();
        QCOMPARE(around->steps().size(), 3U);
        QTest::mouseClick(around, Qt::LeftButton, {}, around->cellOf(1).center().toPoint());
        QCOMPARE(user.state(), "2/8/3/1/0/4/7/6/5");
        QCOMPARE(chart->markedBar(), 4);
    }

    void theFifteenPuzzleSaysThatItIsTooLarge() {
        Explorer user({"tiles", "1 2 3 4/5 6 7 8/9 10 11 _/13 14 15 12"});
        VERIFY_SAYS(user.label("spaceSentence"), "too many");
        QVERIFY(!user.find<gui::LayerChart>()->isVisible());
        QCOMPARE(user.list().model()->rowCount(), 3);
        auto* around = user.find<gui::Neighbourhood>();
        QTest::mouseClick(around, Qt::LeftButton, {}, around->cellOf(2).center().toPoint());
        QVERIFY(user.session().puzzle()->isGoal(user.session().state()));
        QCOMPARE(user.list().model()->rowCount(), 2);
    }

    void restsWhileHidden() {
        Explorer user(tower(2));
        const gui::SpaceLayoutPtr before = user.view().spaceLayout();
        user.showView("play");
        user.choose("rings", "4 rings");
        user.type("12");
        user.settle();
        QCOMPARE(user.view().spaceLayout(), before);
        user.showView("space");
        user.awaitAtlas();
        QCOMPARE(user.label("spaceSize"), "81 states");
        user.type("13");
        QCOMPARE(user.graph().overlay().route.size(), 3U);
    }

    void theCoachKnowsAVeryLongWay() {
        testing::Driver user(tower(12, "adjacent"));
        user.type("122332");
        user.settle();
        QCOMPARE(user.label("movesNeeded"), "531,439");
        QCOMPARE(user.session().hintEngine().firstWastedMove(), 3);
    }
};

QTEST_MAIN(StateSpaceTest)
#include "state_space_test.moc"
