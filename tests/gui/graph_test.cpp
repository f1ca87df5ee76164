#include "driver.h"
#include "gui/edit/map_dialog.h"
#include "gui/search/search_board.h"
#include "puzzles/catalog.h"
#include "puzzles/graph/view/map_picture.h"
#include "puzzles/graph/view/shapes.h"

#include <QInputDialog>

using namespace statewalk;
using testing::Driver;

namespace {

int nodeCalled(const char* name) {
    return graph::nodeOf(makePuzzle({"graph", name})->start());
}

void answer(gui::MapDialog& editor, const QString& text) {
    const auto questions = editor.findChildren<QInputDialog*>();
    QVERIFY(!questions.isEmpty() && questions.last()->isVisible());
    questions.last()->setTextValue(text);
    questions.last()->accept();
}

std::string labelOf(const gui::BoardView& board, const char* name) {
    return board.boardScene().itemFor(nodeCalled(name))->sprite().label;
}

const Setup twoNodes{.kind = "graph", .source = "node,x,y\nS,40,260\nG,820,260"};

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void walksByClickDigitArrowAndDrag() {
        Driver user({"graph"});
        user.clickSprite(nodeCalled("Iasi"));
        QCOMPARE(user.remark(), "No edge leads from Arad to Iasi.");
        user.clickSprite(nodeCalled("Sibiu"));
        user.press("4");
        QCOMPARE(user.state(), "Rimnicu Vilcea");
        user.press("Right");
        user.settle();
        user.dragSprite(graph::MapPicture::walkerId, nodeCalled("Bucharest"));
        user.settle();
        QCOMPARE(user.session().timeline().path().cost(), 418);
    }

    void theSearchShowsOnTheMap() {
        Driver user({"graph"});
        user.clickButton("Watch A* search");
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

    void theMapShowsOnlyTheEstimatesInUse() {
        Driver user({"graph", "Iasi", "Fagaras"});
        QCOMPARE(labelOf(user.board(), "Neamt"), "Neamt");
        user.showView("search");
        user.choose("algorithm", "Greedy best-first");
        const auto& map = *user.find<gui::SearchBoard>();
        QCOMPARE(labelOf(map, "Neamt"), "Neamt");
        QCOMPARE(user.label("estimatesNote"),
                 "The map's estimates are for the goal Bucharest, not "
                 "Fagaras. So they are hidden, and this search uses h = 0.");
        user.choose("heuristic", "h: estimates");
        QCOMPARE(labelOf(map, "Neamt"), "Neamt\nh = 234");
        VERIFY_SAYS(user.label("estimatesNote"), "may mislead");

        user.session().open(makePuzzle({"graph"}));
        QCOMPARE(labelOf(map, "Neamt"), "Neamt\nh = 234");
        QCOMPARE(user.label("estimatesNote"), "");
        user.choose("heuristic", "h: zero");
        QCOMPARE(labelOf(map, "Neamt"), "Neamt");
        user.choose("heuristic", "h: estimates");
        user.choose("algorithm", "Breadth-first");
        QCOMPARE(labelOf(map, "Neamt"), "Neamt");
        VERIFY_SAYS(user.label("estimatesNote"), "uses no h");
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
        const std::vector<QPoint> clicks{{1, 1},          {90, 1},     {1, 90},        {right, 1},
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
        QCOMPARE(stage->edit({}, {.point = start + Point{40, 0}}).refusal, refusal);
        QVERIFY(stage->edit({}, {.point = start + Point{50, 0}}).redrawn);
        QCOMPARE(
            stage->edit({}, {.kind = Gesture::Kind::Drop, .grip = Grip{1, Point{-770, 0}}}).refusal,
            refusal);
    }

    void aTeacherDrawsAGraph() {
        Driver user({.kind = "graph", .source = "node,x,y\nS,0,200\nG,800,200"});
        user.clickButton("Edit");
        auto& editor = *user.find<gui::MapDialog>();
        auto* board = editor.findChild<gui::BoardView*>();
        const auto click = [&](QPointF point) {
            QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, board->mapFromScene(point));
        };
        const auto clickNode = [&](int node) { click(board->boardScene().itemFor(node)->pos()); };
        QCoreApplication::processEvents();
        click({500, 100}); // node 2
        click({500, 500}); // node 3
        user.clickButton("Two-way");
        user.dragSprite(0, 3, board);
        answer(editor, "-1");
        answer(editor, "2,5");
        user.clickButton("One-way");
        clickNode(3);
        clickNode(1);
        answer(editor, "4");
        user.clickButton("Rename");
        clickNode(3);
        answer(editor, "G");
        answer(editor, "<b>Zoë, \"Z\"");
        user.clickButton("Estimate");
        clickNode(3);
        answer(editor, "3");
        user.clickButton("Delete");
        clickNode(2);
        user.clickButton("OK");

        const QString source = QString::fromStdString(user.session().puzzle()->setup().source);
        VERIFY_SAYS(source, "G,,800,200,goal\n\"<b>Zoë, \"\"Z\"\"\",3,");
        VERIFY_SAYS(source, "S,\"<b>Zoë, \"\"Z\"\"\",2.5,\n\"<b>Zoë, \"\"Z\"\"\",G,4,one-way\n");
        QCOMPARE(user.session().puzzle()->stateCount(), 3);
    }
};

QTEST_MAIN(GraphTest)
#include "graph_test.moc"
