#include "driver.h"
#include "gui/search/search_board.h"
#include "paint/sprite_painter.h"
#include "puzzles/queens/view/chessboard.h"
#include "puzzles/queens/view/shapes.h"

using namespace statewalk;
using testing::Driver;

namespace {

const Setup fourQueens{.kind = "queens", .options = {{"size", "4"}}};

QPoint pointOn(Driver& user, int column, int row) {
    return user.board().mapFromScene(toQt(queens::Chessboard(4).centreOf({column - 1, row - 1})));
}

void click(Driver& user, int column, int row) {
    QTest::mouseClick(user.board().viewport(), Qt::LeftButton, {}, pointOn(user, column, row));
}

int countOf(SpriteShape shape, const gui::BoardView& board) {
    return static_cast<int>(std::ranges::count_if(board.items(), [&](const QGraphicsItem* item) {
        const auto* piece = dynamic_cast<const gui::SpriteItem*>(item);
        return piece && piece->sprite().shape == shape;
    }));
}

} // namespace

class QueensTest : public QObject {
    Q_OBJECT

private slots:
    void clicksPlaceLiftAndShowClashes() {
        Driver user(fourQueens);
        click(user, 1, 1);
        user.settle();
        QCOMPARE(countOf(queens::attackedShape, user.board()), 6);
        QCOMPARE(countOf(queens::safeShape, user.board()), 2);
        click(user, 3, 2);
        VERIFY_SAYS(user.remark(), "Column 2 is next");
        click(user, 2, 2);
        VERIFY_SAYS(user.remark(), "along a diagonal");
        QCOMPARE(countOf(queens::clashShape, user.board()), 1);
        click(user, 2, 3);
        user.settle();
        QCOMPARE(user.state(), "[1,3]");
        QCOMPARE(countOf(queens::clashShape, user.board()), 0);
        VERIFY_SAYS(user.remark(), "cannot be reached");
        click(user, 1, 1);
        user.settle();
        QCOMPARE(user.state(), "[]");
        QCOMPARE(user.disagreement(), "");
    }

    void aDeadEndSaysHowManyMustGo() {
        Driver user({"queens"});
        user.press("1; 3; 5; 2; 4");
        user.settle();
        VERIFY_SAYS(user.remark(), "take back 4 moves");
        QCOMPARE(countOf(queens::mustGoShape, user.board()), 4);
        user.clickButton("Take back 4 moves");
        QCOMPARE(user.state(), "[1]");

        user.press("End");
        user.settle();
        user.clickButton("Hint");
        user.settle();
        QCOMPARE(user.state(), "[1]");
        VERIFY_SAYS(user.remark(), "4 moves back. Hint: Queen 2 on row 5");
        QCOMPARE(user.session().hintsTaken(), 1);
    }

    void takingBackCannotMendAHopelessStart() {
        Driver user({.kind = "queens", .start = "[1]", .options = {{"size", "6"}}});
        user.press("3");
        user.settle();
        VERIFY_SAYS(user.remark(), "from this start");
        QVERIFY(!user.session().canHint());
    }

    void aQueenIsDraggedAlongItsColumn() {
        Driver user(fourQueens);
        user.press("1; 4");
        user.settle();
        QWidget* board = user.board().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, pointOn(user, 1, 1));
        QTest::mouseMove(board, pointOn(user, 1, 2));
        QTest::mouseRelease(board, Qt::LeftButton, {}, pointOn(user, 1, 2));
        user.settle();
        QCOMPARE(user.state(), "[2]");
        QCOMPARE(user.disagreement(), "");
    }

    void keysSolveIt() {
        Driver user(fourQueens);
        user.press("1; Left; Down; Right; Up; Right; 1; 3");
        user.settle();
        QCOMPARE(user.state(), "[2,4,1,3]");
        VERIFY_SAYS(user.remark(), "Well done");
        QCOMPARE(user.disagreement(), "");
    }

    void stepsThroughEverySolution() {
        Driver user(fourQueens);
        for (const char* words : {"Solution 1: [2,4,1,3]", "Solution 2: [3,1,4,2]", "2 in all"}) {
            user.clickButton("Next solution");
            QTRY_VERIFY2(user.remark().contains(words), qPrintable(user.remark()));
        }
    }

    void theSearchTakesQueensBackOnTheBoard() {
        Driver user(fourQueens);
        user.clickButton("See it backtrack");
        user.wait(0.02);
        QTRY_VERIFY(user.window().search().trace());
        const auto* board = user.find<gui::SearchBoard>();
        QVERIFY(board->isVisible());
        bool tookBack = false;
        int queens = 0;
        for (int frame = 0; frame < 3000 && queens < 4; ++frame) {
            user.wait(0.02);
            const int before = std::exchange(queens, countOf(queens::queenShape, *board));
            tookBack = tookBack || queens < before;
        }
        QVERIFY(tookBack);
        QCOMPARE(queens, 4);
    }
};

QTEST_MAIN(QueensTest)
#include "queens_test.moc"
