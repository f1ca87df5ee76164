#include "driver.h"
#include "files/write_file.h"
#include "gui/edit/map_dialog.h"
#include "gui/search/frontier_list.h"
#include "gui/search/node_card.h"
#include "gui/search/search_board.h"
#include "paint/sprite_painter.h"
#include "puzzles/maze/view/sprites.h"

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
    return static_cast<int>(std::ranges::count(cells, static_cast<std::uint8_t>(role)));
}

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
        QCOMPARE(seen.pixel(pixelOf(user.board(), 1, 5)), seen.pixel(pixelOf(user.board(), 3, 3)));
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
        user.clickButton("Watch the search flood it");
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
                    "chose: from (1,3) to (2,2)");
    }
};

QTEST_MAIN(MazeTest)
#include "maze_test.moc"
