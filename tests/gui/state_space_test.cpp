#include "driver.h"
#include "gui/statespace/graph_view.h"
#include "gui/statespace/layer_chart.h"
#include "gui/statespace/level_view.h"
#include "gui/statespace/move_table.h"
#include "gui/statespace/neighbourhood.h"
#include "gui/statespace/state_space_view.h"
#include "gui/widgets/notice.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"

#include <QClipboard>
#include <QTableWidget>

using namespace statewalk;
using Role = Role;

namespace {

Setup tower(int rings, const std::string& rule = "") {
    return {.kind = "hanoi", .options = {{"rings", std::to_string(rings)}, {"rule", rule}}};
}

Setup queensOn(int size, const std::string& start = "") {
    return {.kind = "queens", .start = start, .options = {{"size", std::to_string(size)}}};
}

/// A user who has opened the State space view.
class Explorer : public testing::Driver {
public:
    explicit Explorer(const Setup& setup, const SiteSettings& site = {}) : Driver(setup, {}, site) {
        showView("space");
        awaitAtlas();
    }

    gui::StateSpaceView& view() { return *find<gui::StateSpaceView>(); }
    gui::GraphView& graph() { return *find<gui::GraphView>(); }
    gui::MoveTable& list() { return *find<gui::MoveTable>(); }
    bool showsBoard() { return view().findChild<gui::BoardView*>()->isVisible(); }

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
        return graph().toPixels(graph().places().at(nodeOf(state))).toPoint();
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
        QCOMPARE(user.graph().overlay().best.size(), 8U);
        user.type("1213");
        const std::vector route{user.nodeOf("[[1,2,3],[],[]]"), user.nodeOf("[[2,3],[1],[]]"),
                                user.nodeOf("[[3],[1],[2]]")};
        QCOMPARE(user.graph().overlay().route, route);
        QCOMPARE(user.graph().overlay().best.front(), route.back());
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
        VERIFY_SAYS(user.label("spaceSentence"), "cannot reach the goal");
        user.clickGraph(user.pixelOf("1 2 / 0 3"));
        user.awaitAtlas();
        QCOMPARE(user.session().timeline().length(), 0);
        QCOMPARE(user.label("spaceSize"), "12 states");
        VERIFY_SAYS(user.label("spaceSentence"), "1 move from the goal");
    }

    void theListAndThePictureAreLinked() {
        Explorer user(tower(2));
        QVERIFY(!user.list().isVisible());
        user.clickButton("Rule and list");
        QCoreApplication::processEvents();
        QCOMPARE(user.label("listSize"), "The list: 24 moves");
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
        user.choose("rule", "To the next peg");
        user.awaitAtlas();
        QCOMPARE(user.list().model()->rowCount(), 52);
        VERIFY_SAYS(user.label("ruleInWords"), "neighbouring peg");
        user.clickButton("Growth");
        const auto* growth = user.view().findChild<QTableWidget*>("growthTable");
        QVERIFY(growth->isVisible());
        QCOMPARE(growth->item(11, 3)->text(), "531,440");
        user.clickButton("Growth");
        user.type("13");
        VERIFY_SAYS(user.session().reply().text, "cannot go from peg 1 to peg 3");
    }

    void aSearchColoursTheGraph() {
        Explorer user(tower(3));
        const auto count = [&](Role role) {
            return std::ranges::count(user.graph().overlay().roles, role);
        };
        user.clickButton("Show a search");
        user.choose("spaceAlgorithm", QString::fromStdString(findAlgorithm("bfs").title));
        user.awaitSearch();
        user.press("Home; .");
        QCOMPARE(count(Role::Expanded), 1);
        QCOMPARE(count(Role::Frontier), 2);
        user.press("End");
        QCOMPARE(count(Role::Solution), 8);
        VERIFY_SAYS(user.label("spaceSentence"), "a route of 7 moves");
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
        QVERIFY(around->cellOf(0).left() > around->cellOf(1).right()); // nearer is to the right
        QCOMPARE(chart->describe(1), "1 move away: 4 states");
        QTest::mouseClick(around, Qt::LeftButton, {}, around->cellOf(0).center().toPoint());
        QCOMPARE(user.state(), "2/8/3/1/0/4/7/6/5");
        QCOMPARE(chart->markedBar(), 4);
    }

    void theFifteenPuzzleSaysThatItIsTooLarge() {
        Explorer user({"tiles", "1 2 3 4/5 6 7 8/9 10 11 _/13 14 15 12"});
        VERIFY_SAYS(user.label("spaceSentence"), "too many");
        QVERIFY(!user.find<gui::LayerChart>()->isVisible());
        QCOMPARE(user.list().model()->rowCount(), 3);
        auto* around = user.find<gui::Neighbourhood>();
        QTest::mouseClick(around, Qt::LeftButton, {}, around->cellOf(0).center().toPoint());
        QVERIFY(user.session().puzzle()->isGoal(user.session().state()));
        QCOMPARE(user.list().model()->rowCount(), 2);
    }

    void theQueensNarrowToTheirSolutions() {
        Explorer user(queensOn(8));
        auto* levels = user.find<gui::LevelView>();
        QVERIFY(levels->isVisible() && !user.graph().isVisible());
        QCOMPARE(levels->figureFor(5), "568");
        QCOMPARE(levels->figureFor(8), "92");
        user.type("1");
        QCOMPARE(levels->figureFor(8), "4 of 92");
        VERIFY_SAYS(user.label("spaceSentence"), "4 of the 92 solutions");
        user.type("3");
        VERIFY_SAYS(user.label("spaceSentence"), "Every route from here ends in a dead end");

        // A dot in another branch is reached by taking a queen back.
        const State other = makePuzzle(queensOn(8, "[1,5,8]"))->start();
        QTest::mouseClick(levels, Qt::LeftButton, {},
                          levels->pixelOf(other).value_or(QPointF()).toPoint());
        QCOMPARE(user.state(), "[1,5,8]");
        QCOMPARE(user.session().timeline().position(), 3);
    }

    void aTreeTooLargeToListIsEstimated() {
        Explorer user(queensOn(16));
        const auto* levels = user.find<gui::LevelView>();
        QCOMPARE(levels->figureFor(2), "210");
        VERIFY_SAYS(levels->figureFor(16), "about");
        user.type("1");
        QCOMPARE(levels->figureFor(2), "14");
    }

    void aGraphSpeaksOfCostAndIsPlayedOnItsMap() {
        Explorer user({.kind = "graph", .source = "from,to,cost\nS,A,1\nA,B,1\nS,G,9\nB,G,2\n"});
        VERIFY_SAYS(user.label("spaceSentence"), "costs 4");
        QVERIFY(user.graph().map() && !user.showsBoard());
        QCOMPARE(std::ranges::count(user.graph().map()->picture().sprites, "9", &Sprite::label), 1);
        Picture picture = user.graph().map()->picture();
        QCOMPARE(std::ranges::count(picture.sprites, "S\n4 away", &Sprite::label), 1);
        QCOMPARE(std::ranges::count(picture.sprites, "A\n3 away", &Sprite::label), 1);
        gui::CostTags::hideIn(picture);
        QCOMPARE(std::ranges::count(picture.sprites, "A", &Sprite::label), 1);
        user.type("1");
        QCOMPARE(user.state(), "A");
        user.clickGraph(user.pixelOf("B"));
        VERIFY_SAYS(user.label("spaceSentence"), "costs 2");
    }

    void aMazeIsShadedByDistance() {
        Explorer user({"maze"});
        const gui::SpaceLayout& space = *user.view().spaceLayout();
        QVERIFY(space.isGrid && !user.graph().map());
        QCOMPARE(space.costToGoal(user.session().state()),
                 user.graph().overlay().best.size() - 1.0);
    }

    void withoutHintsNothingTellsTheWay() {
        SiteSettings site;
        site.hint = false;
        Explorer rings(tower(3), site);
        QVERIFY(rings.graph().overlay().best.empty());
        QVERIFY(!rings.label("spaceSentence").contains("from the goal"));
        Explorer tiles({"tiles", "283164705"}, site);
        QVERIFY(!tiles.find<gui::LayerChart>()->markedBar());
    }

    void onePanelIsOpenAtATime() {
        Explorer user(tower(2));
        user.clickButton("Growth");
        user.clickButton("Rule and list");
        QVERIFY(user.list().isVisible() && !user.find<QTableWidget>("growthTable")->isVisible());
        user.clickButton("Rule and list");
        QVERIFY(!user.list().isVisible());
    }

    void presentingPutsTheBoardAwayButKeepsItsKeys() {
        Explorer user(tower(2));
        user.press("F5");
        QVERIFY(!user.showsBoard());
        user.type("12");
        QCOMPARE(user.state(), "[[2],[1],[]]");
        user.window().showNormal();
        user.window().resize(1024, 768);
        QTRY_VERIFY(user.graph().width() * user.graph().height() >= 0.7 * 1024 * 768);
        user.press("Escape");
        QVERIFY(user.showsBoard());
    }

    void anyPuzzleCanFollowAnyOther_data() {
        QTest::addColumn<QString>("view");
        for (const char* view : {"play", "search", "space", "compare"})
            QTest::newRow(view) << view;
    }

    /// The tiles are 2x3, whose states are quick to count and are no states of a map.
    void anyPuzzleCanFollowAnyOther() {
        QFETCH(QString, view);
        const std::vector<Setup> setups{
            {"tiles", "4 1 3 / 0 2 5"}, tower(3), queensOn(5), {"maze"}, {"graph"}};
        testing::Driver user(setups.front());
        user.showView(view);
        const auto open = [&](const Setup& setup) {
            user.session().open(makePuzzle(setup));
            if (const auto* space = user.find<gui::StateSpaceView>())
                QTRY_VERIFY_WITH_TIMEOUT(space->spaceLayout(), 60'000);
            QVERIFY(!user.window().grab().isNull());
            QCOMPARE(user.session().puzzle()->kindName(), setup.kind);
        };
        for (std::size_t one = 0; one < setups.size(); ++one) {
            open(setups[one]);
            for (std::size_t other = one + 1; other < setups.size(); ++other) {
                open(setups[other]);
                open(setups[one]);
            }
        }
    }

    void theBoardFollowsASearch() {
        Explorer user(queensOn(5));
        const auto& board = *user.view().findChild<gui::BoardView*>();
        const std::vector<Sprite> empty = board.picture().sprites;
        user.clickButton("Show a search");
        user.awaitSearch();
        user.press("End");
        const State solution =
            dynamic_cast<SearchRun&>(*user.view().playable()).outcome().path.end();
        QVERIFY(board.picture().sprites.size() != empty.size());
        QCOMPARE(board.picture().sprites.size(),
                 board.stage().picture(Moment::still(solution)).sprites.size());
        user.clickButton("Show a search");
        QCOMPARE(board.picture().sprites.size(), empty.size());
    }

    void remarksOnTheGameDoNotStandUnderASearch() {
        Explorer user(queensOn(8));
        const auto* notice = user.view().findChild<gui::Notice*>();
        user.type("13524");
        user.settle();
        QVERIFY(notice->isVisible());
        user.clickButton("Show a search");
        QVERIFY(!notice->isVisible());
        user.clickButton("Show a search");
        QVERIFY(notice->isVisible());
    }

    void theOldPictureGoesWhileAnotherPuzzleIsCounted() {
        Explorer user({"graph"});
        QVERIFY(user.graph().isVisible());
        user.session().open(makePuzzle(tower(2)));
        QCOMPARE(user.label("spaceSize"), "Counting the states...");
        QVERIFY(!user.graph().isVisible());
        user.awaitAtlas();
        QVERIFY(user.graph().isVisible());
    }

    void theBestRouteLeadsFromWhereYouAre() {
        Explorer user(tower(3));
        const std::vector<int>& best = user.graph().overlay().best;
        user.clickGraph(user.pixelOf("[[],[1,2,3],[]]"));
        QCOMPARE(best.front(), user.nodeOf("[[],[1,2,3],[]]"));
        QCOMPARE(best.size(), 8U);
        user.clickGraph(user.pixelOf("[[],[],[1,2,3]]"));
        QCOMPARE(best.front(), user.nodeOf("[[1,2,3],[],[]]"));
    }

    void smallBoardsStandInForTheQueensBoard() {
        Explorer user(queensOn(8));
        const auto* levels = user.find<gui::LevelView>();
        QVERIFY(levels->cornerBoards().empty());
        user.type("2");
        user.clickButton("Board");
        QCoreApplication::processEvents();
        const auto boards = levels->cornerBoards();
        QCOMPARE(boards.size(), 2U);
        QVERIFY(boards[0].state == user.session().state());
        QVERIFY(user.session().puzzle()->isGoal(boards[1].state));
        QVERIFY(lineTo(*user.session().puzzle(), boards[1].state).at(1) == boards[0].state);

        SiteSettings site;
        site.hint = false;
        Explorer pupil(queensOn(8), site);
        pupil.clickButton("Board");
        QCoreApplication::processEvents();
        QCOMPARE(pupil.find<gui::LevelView>()->cornerBoards().size(), 1U);
    }

    void aMazesEdgesStandOutOffTheRoute() {
        Explorer user({"maze"});
        user.clickButton("Board");
        QCoreApplication::processEvents();
        const QImage image = user.graph().grab().toImage();
        for (const gui::SpaceLayout::Link& link : user.view().spaceLayout()->links) {
            const auto& places = user.graph().places();
            const QPointF middle = user.graph().toPixels((places[link.from] + places[link.to]) / 2);
            const QPoint pixel(static_cast<int>(middle.x()), static_cast<int>(middle.y()));
            QVERIFY(image.pixelColor(pixel).lightness() < 160);
        }
    }

    void anImpossibleBoardGetsNoEstimate() {
        Explorer user({"tiles", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 _"});
        const auto* around = user.find<gui::Neighbourhood>();
        QCOMPARE(around->captionOf(user.session().state()), "Impossible");
        QCOMPARE(around->captionOf(around->steps().at(0).state), "Impossible");
        VERIFY_SAYS(user.label("spaceSentence"), "cannot reach the goal");
    }

    void theTriangleFillsItsPane() {
        Explorer user(tower(3));
        const int base = user.pixelOf("[[],[],[1,2,3]]").x() - user.pixelOf("[[1,2,3],[],[]]").x();
        QVERIFY(base > 0.8 * user.graph().width());
    }

    void theListIsDrawnUntilNotationIsAskedFor() {
        Explorer user(tower(2));
        user.clickButton("Rule and list");
        const int drawn = user.list().rowHeight(0);
        QVERIFY(dynamic_cast<gui::MovePictures*>(user.list().itemDelegate()));
        user.list().selectRow(0);
        QTest::keyClick(&user.list(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "move(1,2)\t[[1,2],[],[]]\t[[2],[1],[]]");
        user.clickButton("Notation");
        QVERIFY(!dynamic_cast<gui::MovePictures*>(user.list().itemDelegate()));
        QVERIFY(2 * user.list().rowHeight(0) < drawn);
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
