#include "driver.h"
#include "gui/edit/map_dialog.h"
#include "gui/search/search_board.h"
#include "gui/widgets/notice.h"
#include "puzzles/catalog.h"
#include "puzzles/graph/view/map_picture.h"
#include "puzzles/graph/view/shapes.h"

using namespace statewalk;
using testing::Driver;

namespace {

int nodeCalled(const char* name) {
    return graph::nodeOf(makePuzzle({"graph", name})->start());
}

std::string labelOf(const gui::BoardView& board, const char* name) {
    return board.boardScene().itemFor(nodeCalled(name))->sprite().label;
}

const Setup twoNodes{.kind = "graph", .source = "node,x,y\nS,40,260\nG,820,260"};

/// The editor, open on a graph with just a start and a goal, which are nodes 0 and 1.
class Teacher : public Driver {
public:
    explicit Teacher(const Setup& setup = twoNodes) : Driver(setup) {
        clickButton("Edit");
        editor = find<gui::MapDialog>();
        sheet = editor->findChild<gui::BoardView*>();
        QCoreApplication::processEvents();
        editor->activateWindow();
        QTRY_VERIFY(sheet->hasFocus());
    }

    void click(QPointF point) const {
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, sheet->mapFromScene(point));
    }
    void clickNode(int node, QPointF offset = {}) const {
        click(sheet->boardScene().itemFor(node)->pos() + offset);
    }
    void dragThrough(int node, std::initializer_list<QPointF> offsets) const {
        const QPointF from = sheet->boardScene().itemFor(node)->pos();
        QPoint pointer = sheet->mapFromScene(from);
        QTest::mousePress(sheet->viewport(), Qt::LeftButton, {}, pointer);
        for (const QPointF offset : offsets)
            QTest::mouseMove(sheet->viewport(), pointer = sheet->mapFromScene(from + offset));
        QTest::mouseRelease(sheet->viewport(), Qt::LeftButton, {}, pointer);
    }
    [[nodiscard]] QString source() const {
        return QString::fromStdString(editor->puzzle()->setup().source);
    }
    [[nodiscard]] QString notice() const {
        return editor->findChild<gui::Notice*>()->remark().text;
    }
    [[nodiscard]] bool can(const char* action) const {
        return editor->findChild<QAction*>(action)->isEnabled();
    }

    gui::MapDialog* editor = nullptr;
    gui::BoardView* sheet = nullptr;
};

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void walksByClickDigitArrowAndDrag() {
        Driver user({"graph"});
        user.clickSprite(nodeCalled("Iasi"));
        QCOMPARE(user.remark(), "No road leads straight from Arad to Iasi.");
        user.clickSprite(nodeCalled("Sibiu"));
        user.press("4");
        QCOMPARE(user.state(), "Rimnicu Vilcea");
        user.press("Right");
        user.settle();
        user.dragSprite(graph::MapPicture::walkerId, nodeCalled("Bucharest"));
        user.settle();
        QCOMPARE(user.session().timeline().path().cost(), 418);
    }

    void theDigitsShowOnceAKeyIsPressed() {
        Driver user({"graph"});
        const auto digits = [&] {
            return std::ranges::count(user.board().picture().sprites, graph::tagShape,
                                      &Sprite::shape);
        };
        QCOMPARE(digits(), 0);
        user.press("9");
        QCOMPARE(digits(), 3);
    }

    void theSearchShowsOnTheMap() {
        Driver user({"graph"});
        user.clickButton("See A* find the route");
        user.settle();
        const auto roleOf = [&](const char* name) {
            return user.find<gui::SearchBoard>()
                ->boardScene()
                .itemFor(nodeCalled(name))
                ->sprite()
                .role;
        };
        QCOMPARE(roleOf("Pitesti"), Role::Solution);
        QCOMPARE(roleOf("Fagaras"), Role::Expanded);
        QCOMPARE(roleOf("Zerind"), Role::Frontier);
        QCOMPARE(roleOf("Iasi"), Role::Unborn);
    }

    void aSearchFromBothEndsMarksEveryRoadOfItsSolution() {
        Driver user({"graph"});
        user.showView("search");
        user.choose("algorithm", "Bidirectional");
        user.press("End");
        user.settle();
        const auto items = user.find<gui::SearchBoard>()->boardScene().items();
        const auto marked = std::ranges::count_if(items, [](const QGraphicsItem* item) {
            const Sprite& sprite = static_cast<const gui::SpriteItem*>(item)->sprite();
            return sprite.shape == graph::edgeShape && sprite.role == Role::Solution;
        });
        QCOMPARE(marked, 4);

        user.session().switchTo(findKind("hanoi"));
        QCOMPARE(user.window().search().algorithm().name, "astar");
    }

    void theSearchFollowsADraggedBadgeOverAStillMap() {
        Driver user({"graph"});
        user.showView("search");
        user.settle();
        auto& map = *user.find<gui::SearchBoard>();
        const auto pixelOf = [&](int id) {
            return map.mapFromScene(map.boardScene().itemFor(id)->pos());
        };
        const QPoint neamt = pixelOf(nodeCalled("Neamt"));
        QTest::mousePress(map.viewport(), Qt::LeftButton, {},
                          pixelOf(graph::MapPicture::badgeIds + nodeCalled("Bucharest")));
        QTest::mouseMove(map.viewport(), neamt);
        QCOMPARE(map.boardScene().itemFor(nodeCalled("Iasi"))->sprite().role, Role::Solution);
        QCOMPARE(pixelOf(nodeCalled("Neamt")), neamt);
        const std::string whileDragging = labelOf(map, "Iasi");
        QTest::mouseRelease(map.viewport(), Qt::LeftButton, {}, neamt);
        user.settle();
        QCOMPARE(user.session().puzzle()->sayGoals(), "Neamt");
        QCOMPARE(labelOf(map, "Iasi"), whileDragging);

        map.setFocus();
        user.press("Right; Return; Right; Return");
        QCOMPARE(user.state(), "Sibiu");
    }

    void theEditorDragsABadge() {
        Teacher user({"graph"});
        user.dragSprite(graph::MapPicture::badgeIds + nodeCalled("Arad"), nodeCalled("Iasi"),
                        user.sheet);
        QCOMPARE(user.editor->puzzle()->start(), graph::stateOf(nodeCalled("Iasi")));
    }

    void playHidesTheEstimates() {
        Driver user({"graph"});
        QCOMPARE(labelOf(user.board(), "Neamt"), "Neamt");
    }

    void theMapShowsOnlyTheEstimatesInUse() {
        Driver user({"graph", "Iasi", "Fagaras"});
        user.showView("search");
        user.choose("algorithm", "Greedy best-first");
        const auto& map = *user.find<gui::SearchBoard>();
        QCOMPARE(labelOf(map, "Neamt"), "Neamt");
        QCOMPARE(user.label("estimatesNote"),
                 "The map's estimates are for the goal Bucharest, not "
                 "Fagaras. So they are hidden, and this search has no estimate.");
        user.choose("heuristic", "Estimate: from the map");
        QCOMPARE(labelOf(map, "Neamt"), "Neamt\n234 to go");
        VERIFY_SAYS(user.label("estimatesNote"), "may mislead");

        user.session().open(makePuzzle({"graph"}));
        QCOMPARE(labelOf(map, "Neamt"), "Neamt\n234 to go");
        QCOMPARE(user.label("estimatesNote"), "");
        user.choose("heuristic", "Estimate: zero");
        QCOMPARE(labelOf(map, "Neamt"), "Neamt");
        user.choose("heuristic", "Estimate: from the map");
        user.choose("algorithm", "Breadth-first");
        QCOMPARE(labelOf(map, "Neamt"), "Neamt");
        VERIFY_SAYS(user.label("estimatesNote"), "uses no estimates");
    }

    void aTinyCostIsStillNeeded() {
        Driver user({.kind = "graph", .source = "from,to,cost\nS,G,0.00001\n"});
        user.settle();
        QTRY_COMPARE(user.label("movesNeeded"), "0.00001");
    }

    void aNodeLandsWhereItWasClicked() {
        Driver user(twoNodes);
        user.clickButton("Edit");
        auto* board = user.find<gui::MapDialog>()->findChild<gui::BoardView*>();
        QCoreApplication::processEvents();
        const int right = board->width() - 2;
        const int bottom = board->height() - 2;
        const std::vector<QPoint> clicks{{1, 1},          {120, 1},    {1, 90},        {right, 1},
                                         {right, bottom}, {1, bottom}, {right / 2, 20}};
        for (const QPoint click : clicks) {
            QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, click);
            QCoreApplication::processEvents();
        }
        for (int node = 2; const QPoint click : clicks) {
            const auto* item = board->boardScene().itemFor(node++);
            QVERIFY(item && (board->mapFromScene(item->pos()) - click).manhattanLength() <= 2);
        }
        user.clickButton("OK");
        const Setup saved = user.session().puzzle()->setup();
        QCOMPARE(makePuzzle(saved)->setup().source, saved.source);
    }

    void aNodeNeverLandsOnAnother() {
        const auto stage = makePuzzle(twoNodes)->stage();
        const auto sprites = stage->picture({.editing = true}).sprites;
        const Point start = std::ranges::find(sprites, 0, &Sprite::id)->centre;
        const std::string refusal = "There is no room here. Choose a spot further from S.";
        QCOMPARE(stage->edit({}, {.point = start + Point{60, 0}}).refusal, refusal);
        QVERIFY(stage->edit({}, {.point = start + Point{90, 0}}).redrawn);
        QCOMPARE(
            stage
                ->edit({},
                       {.kind = Gesture::Kind::Drop, .grip = Grip{1, Point{-770, 0}}, .tool = 2})
                .refusal,
            refusal);
    }

    void aTeacherDrawsAGraphWithoutAnyPopUp() {
        Teacher user;
        VERIFY_SAYS(user.notice(), "Draw your graph.");
        user.click({500, 100}); // node 2 keeps the name that it is given
        user.click({500, 500});
        user.type("G\r");
        VERIFY_SAYS(user.notice(), "Another node is called \"G\" already.");
        user.click({800, 500}); // nothing else happens until the name is mended
        user.type("<b>Z, \"Z\"\t3");
        user.dragSprite(0, 3, user.sheet);
        user.type("-1\r");
        user.type("2,5");
        user.clickButton("One-way");
        user.dragSprite(3, 1, user.sheet);
        user.type("4");
        user.clickNode(0, {0, 24});
        user.type("6\t\t\t0\t9"); // past the other two nodes, to the goal, and round again
        user.press("Esc");
        QVERIFY(user.editor->isVisible() && user.editor->findChildren<QDialog*>().isEmpty());
        VERIFY_SAYS(user.source(), "\nA,,");
        user.clickButton("Delete");
        user.clickNode(2);
        user.clickButton("OK");

        const QString source = QString::fromStdString(user.session().puzzle()->setup().source);
        VERIFY_SAYS(source, "S,6,40,260,start\nG,0,820,260,goal\n\"<b>Z, \"\"Z\"\"\",3,");
        VERIFY_SAYS(source, "S,\"<b>Z, \"\"Z\"\"\",2.5,\n\"<b>Z, \"\"Z\"\"\",G,4,one-way\n");
        QCOMPARE(user.session().puzzle()->stateCount(), 3);
    }

    void aNewGraphOpensOnAnInvitation() {
        Driver user({"graph"});
        for (QAction* action : user.window().findChildren<QAction*>())
            if (action->text() == "Draw a new graph") action->trigger();
        QTRY_VERIFY(user.find<gui::MapDialog>());
        user.clickButton("OK");
        VERIFY_SAYS(user.remark(), "Press Edit to draw");
    }

    void undoTakesBackANodeWithItsName() {
        Teacher user;
        const QString empty = user.source();
        QVERIFY(!user.can("undoStroke") && !user.can("redoStroke"));
        user.click({500, 100});
        user.type("Hill");
        user.press("Ctrl+Z");
        QCOMPARE(user.source(), empty);
        QVERIFY(!user.can("undoStroke"));
        user.press("Ctrl+Shift+Z");
        VERIFY_SAYS(user.source(), "\nHill,");
        user.press("Ctrl+Z");
        user.click({500, 500});
        QVERIFY(!user.can("redoStroke"));
    }

    void loopsParallelEdgesAndGoalsCanBeDrawn() {
        Teacher user;
        user.dragThrough(0, {{0, -100}, {0, 0}});
        user.type("0");
        user.dragSprite(0, 1, user.sheet);
        user.type("5");
        user.dragSprite(1, 0, user.sheet);
        user.type("7");
        user.dragThrough(0, {{300, 200}});
        user.type("2");
        user.clickButton("More goals");
        user.clickNode(2);
        const QString source = user.source();
        VERIFY_SAYS(source, "S,S,0,\nS,G,5,\nS,G,7,\nS,A,2,\n");
        QCOMPARE(source.count(",goal\n"), 2);
        QCOMPARE(makePuzzle(user.editor->puzzle()->setup())->setup().source, source.toStdString());

        user.clickButton("Delete");
        user.clickNode(1);
        QCOMPARE(user.editor->puzzle()->writeState(user.editor->puzzle()->goal()), "A");
    }

    void everyHeuristicCanBeTypedAndSurvives() {
        Teacher user(
            {.kind = "graph", .source = "node,h1,h2\nS,3,4\nG,0,0\n\nfrom,to,cost\nS,G,5\n"});
        QCOMPARE(user.sheet->boardScene().itemFor(0)->sprite().label, "S\nh1 = 3\th2 = 4");
        user.clickNode(0);
        user.type("\t\t5\r");
        const PuzzlePtr puzzle = makePuzzle(user.editor->puzzle()->setup());
        QCOMPARE(puzzle->heuristic("h1").estimate(puzzle->start()), 3);
        QCOMPARE(puzzle->heuristic("h2").estimate(puzzle->start()), 5);
    }
};

QTEST_MAIN(GraphTest)
#include "graph_test.moc"
