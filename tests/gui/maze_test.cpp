#include "driver.h"
#include "files/write_file.h"
#include "gui/edit/map_dialog.h"
#include "gui/search/frontier_list.h"
#include "gui/search/node_card.h"
#include "gui/search/search_board.h"
#include "paint/sprite_painter.h"
#include "paint/theme.h"
#include "puzzles/catalog.h"
#include "puzzles/maze/view/sprites.h"
#include "session/quick_search.h"

using namespace statewalk;
using testing::Driver;

namespace {

const Setup room{.kind = "maze", .source = "S....\n..#..\n.....\n....G\n"};

/// The row and the column count from 1.
QPoint pixelOf(const gui::BoardView& view, int row, int column) {
    return view.mapFromScene(toQt(maze::centreOf({row - 1, column - 1})));
}

void click(gui::BoardView& view, int row, int column) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, pixelOf(view, row, column));
}

int cellsThatAre(Role role, const gui::BoardView& view) {
    const auto& cells = view.boardScene().itemFor(maze::VisitedCellsId)->sprite().bulk->cells;
    return static_cast<int>(std::ranges::count_if(
        cells, [&](int byte) { return maze::FloodCell::unpack(byte).role == role; }));
}

void press(gui::BoardView& view, int row, int column) {
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, pixelOf(view, row, column));
}

void moveTo(gui::BoardView& view, int row, int column) {
    QTest::mouseMove(view.viewport(), pixelOf(view, row, column));
}

void release(gui::BoardView& view, int row, int column) {
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, pixelOf(view, row, column));
}

/// The Search view, with a search on the maze.
class Watcher : public Driver {
public:
    explicit Watcher(const Setup& setup, const char* algorithm = "bfs") : Driver(setup) {
        showView("search");
        window().search().setMethod(algorithm);
        settle();
        map = find<gui::SearchBoard>();
    }

    std::string source() { return session().puzzle()->setup().source; }

    gui::SearchBoard* map = nullptr;
};

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

private slots:
    void walksByKeysAndClicks() {
        Driver user(room);
        user.press("Ctrl+T; Down; Right; Right");
        QCOMPARE(user.state(), "(2,2)");
        VERIFY_SAYS(user.remark(), "runs into a wall");
        click(user.board(), 2, 5);
        QCOMPARE(user.state(), "(2,2)");
        click(user.board(), 3, 5);
        VERIFY_SAYS(user.remark(), "straight line");
        click(user.board(), 4, 2);
        QCOMPARE(user.state(), "(4,2)");
        user.settle();
        QCOMPARE(user.disagreement(), "");
    }

    void takesDiagonalsFromTheNumberPad() {
        Driver user(room);
        user.press("3");
        VERIFY_SAYS(user.remark(), "diagonal step");
        user.choose("diagonal", "8 directions");
        user.board().setFocus();
        user.press("3; 3");
        QCOMPARE(user.state(), "(2,2)");
        VERIFY_SAYS(user.remark(), "cut the corner");
    }

    void theWalkerTweensAndLeavesATrail() {
        Driver user(room);
        user.press("Right");
        user.wait(0.06);
        const double x = user.placeOf(maze::WalkerId).x();
        QVERIFY(x > maze::centreOf({0, 0}).x && x < maze::centreOf({0, 1}).x);
        user.press("Right; Right");
        user.settle();
        const QImage seen = user.board().viewport()->grab().toImage();
        QVERIFY(seen.pixel(pixelOf(user.board(), 1, 3)) != seen.pixel(pixelOf(user.board(), 3, 3)));
        const QPoint pastTheArrow =
            user.board().mapFromScene(toQt(maze::centreOf({0, 4}) + Point{30, 0}));
        QCOMPARE(seen.pixel(pastTheArrow), seen.pixel(pixelOf(user.board(), 3, 3)));
    }

    void drawsWithEveryTool() {
        Driver user(room);
        user.press("Ctrl+E");
        auto* dialog = user.find<gui::MapDialog>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        gui::BoardView& view = *dialog->findChild<gui::BoardView*>();
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, pixelOf(view, 3, 1));
        QTest::mouseMove(view.viewport(), pixelOf(view, 3, 5));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, pixelOf(view, 3, 5));
        for (const auto& [tool, row, column] : {std::tuple{"Erase", 3, 2},
                                                {"Mud", 1, 2},
                                                {"Swamp", 1, 3},
                                                {"Start", 2, 1},
                                                {"Goal", 4, 1},
                                                {"Goal", 3, 1}}) {
            user.clickButton(tool);
            click(view, row, column);
        }
        user.clickButton("OK");
        QCOMPARE(user.session().puzzle()->setup().source,
                 std::string(".39..\nS.#..\n#.###\nG....\n"));
    }

    void aFloodLeavesNothingForTheNext() {
        Driver user(room);
        user.clickButton("See a search flood it");
        user.settle();
        const auto& board = *user.find<gui::SearchBoard>();
        QVERIFY(board.isVisible());
        QCOMPARE(cellsThatAre(Role::Solution, board), 8);
        QCOMPARE(cellsThatAre(Role::Expanded, board), 11);

        user.choose("algorithm", "Depth-first");
        user.settle();
        user.press("Home");
        QCOMPARE(cellsThatAre(Role::Solution, board) + cellsThatAre(Role::Expanded, board), 0);
        user.press("End");
        user.paste("S.\n.G\n");
        QCOMPARE(cellsThatAre(Role::Solution, board) + cellsThatAre(Role::Expanded, board), 0);
    }

    void theFloodIsColouredByDistance() {
        Watcher user({.kind = "maze", .source = "S....G\n......\n"});
        user.press("End");
        const QImage seen = user.map->viewport()->grab().toImage();
        const auto greyAt = [&](int column) {
            return qGray(seen.pixel(pixelOf(*user.map, 2, column) + QPoint(20, 20)));
        };
        QVERIFY(greyAt(1) > greyAt(2) && greyAt(2) > greyAt(3) && greyAt(3) > greyAt(4));
    }

    void wallsAreDarkerThanTheFloorInTheDarkToo() {
        const OnPaper dark(themeFor(Shade::Dark));
        QImage image(300, 100, QImage::Format_RGB32);
        QPainter painter(&image);
        const auto stage = makePuzzle({.kind = "maze", .source = "S#.G\n"})->stage();
        paintPicture(painter, stage->picture({}), image.rect());
        // The contrast ratio of the Web Content Accessibility Guidelines.
        const auto brightnessAt = [&](int x) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            const QColor colour = image.pixelColor(x, 50);
            return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF());
        };
        QVERIFY(brightnessAt(187) / brightnessAt(112) >= 3);
    }

    void theSearchFollowsADraggedGoal() {
        Watcher user(room);
        moveTo(*user.map, 4, 5);
        QCOMPARE(user.map->viewport()->cursor().shape(), Qt::OpenHandCursor);
        press(*user.map, 4, 5);
        moveTo(*user.map, 3, 3);
        QCOMPARE(cellsThatAre(Role::Solution, *user.map), 5);
        moveTo(*user.map, 2, 3); // it waits in front of a wall
        moveTo(*user.map, 1, 3);
        QCOMPARE(cellsThatAre(Role::Solution, *user.map), 3);
        QCOMPARE(user.source(), room.source);
        release(*user.map, 1, 3);
        QCOMPARE(cellsThatAre(Role::Solution, *user.map), 3);
        user.settle();
        QCOMPARE(user.source(), std::string("S.G..\n..#..\n.....\n.....\n"));
        QVERIFY(user.window().search().length() > 0);
        QCOMPARE(user.window().search().position(), user.window().search().length());
        user.session().undo();
        QCOMPARE(user.source(), room.source);
    }

    void aStrokeDrawsOrRubsOutAndManyMakeOneDrawing() {
        Watcher user(room);
        press(*user.map, 3, 1);
        moveTo(*user.map, 3, 4);
        release(*user.map, 3, 4);
        press(*user.map, 2, 3);
        moveTo(*user.map, 3, 3);
        release(*user.map, 3, 3);
        QCOMPARE(user.source(), std::string("S....\n.....\n##.#.\n....G\n"));
        QVERIFY(user.lastState().flush());
        QCOMPARE(std::ranges::count(user.lastState().folder().files(), WorkFile::Type::Drawing,
                                    &WorkFile::type),
                 1);
    }

    void theKeyboardEditsASearchedMaze() {
        Watcher user(room);
        user.map->setFocus();
        user.press("Down; Return; Down; Down; Return; Right; Return");
        const std::string edited = ".....\n..#..\nS#...\n....G\n";
        QCOMPARE(user.source(), edited);
        user.press("Left; Return; Down; Esc");
        user.settle();
        QCOMPARE(user.source(), edited);
        QCOMPARE(user.map->boardScene().itemFor(maze::StartId)->pos(),
                 toQt(maze::centreOf({2, 0})));
    }

    void aLongSearchWaitsForTheRelease() {
        Watcher user({.kind = "maze", .options = {{"generate", "empty"}, {"size", "151"}}},
                     "greedy");
        press(*user.map, 70, 70);
        VERIFY_SAYS(user.label("floodCaption"), "when you let go");
        QCOMPARE(cellsThatAre(Role::Solution, *user.map), 0);
        release(*user.map, 70, 70);
        user.settle();
        QVERIFY(cellsThatAre(Role::Solution, *user.map) > 0);

        const PuzzlePtr field =
            makePuzzle({.kind = "maze", .options = {{"generate", "empty"}, {"size", "21"}}});
        QVERIFY(searchWithinAFrame(field, {.algorithm = "bfs"}));
        QVERIFY(!searchWithinAFrame(field, {.algorithm = "ids"}));
    }

    void aLessonsMazeStaysTheLessonsWhenItIsRedrawn() {
        Watcher user(room);
        user.session().openForLesson(makePuzzle(room));
        user.settle();
        click(*user.map, 3, 3);
        QVERIFY(user.source() != room.source);
        QVERIFY(user.session().showsLessonPuzzle());
    }

    void theWalkerIsLedRoundCornersAndBack() {
        Driver user({.kind = "maze", .source = "S..#.\n##.#.\n...#.\n.###.\n....G\n"});
        press(user.board(), 1, 1);
        moveTo(user.board(), 2, 3);
        QCOMPARE(user.state(), "(2,3)");
        moveTo(user.board(), 2, 5);
        QCOMPARE(user.state(), "(2,3)");
        moveTo(user.board(), 3, 1);
        QCOMPARE(user.session().timeline().position(), 6);
        moveTo(user.board(), 1, 3);
        release(user.board(), 1, 3);
        QCOMPARE(user.session().timeline().position(), 2);
        user.settle();
        QCOMPARE(user.disagreement(), "");
    }

    void theEditorDragsTheFlagWithTheWallTool() {
        Driver user(room);
        user.press("Ctrl+E");
        auto* dialog = user.find<gui::MapDialog>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        gui::BoardView& view = *dialog->findChild<gui::BoardView*>();
        press(view, 4, 5);
        moveTo(view, 4, 4);
        moveTo(view, 4, 2);
        release(view, 4, 2);
        click(view, 1, 5);
        QCOMPARE(dialog->puzzle()->setup().source, std::string("S...#\n..#..\n.....\n.G...\n"));
    }

    void aFrontierNodeCanBeInspectedBesideTheBoard() {
        Driver user(room);
        user.showView("search");
        user.clickButton("More");
        user.clickButton("Frontier");
        user.window().search().step(1);
        user.settle();
        const auto* list = user.find<gui::FrontierList>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        QVERIFY(user.find<gui::NodeCard>()->isVisible());
    }

    void opensAMatrixAndSaysWhichEndsItChose() {
        Driver user({"tiles"});
        const QString path = user.folder() + "/matrix.txt";
        writeFile(path, "0 1 0 0\n1 0 0 1\n");
        user.window().files().open(path);
        QTRY_COMPARE(user.session().puzzle()->setup().source, std::string(".#S.\n#G.#\n"));
        VERIFY_SAYS(QString::fromStdString(user.session().puzzle()->goalInWords()),
                    "chose: from row 1, column 3 to row 2, column 2");
    }
};

QTEST_MAIN(MazeTest)
#include "maze_test.moc"
