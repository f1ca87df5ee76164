// The worked example of docs/architecture.md, which defines no picture of its own, in every view.

#include "driver.h"
#include "example/jugs.h"
#include "gui/compare/compare_view.h"
#include "gui/compare/page.h"
#include "gui/statespace/space_card.h"
#include "print/figure.h"
#include "puzzles/catalog.h"

#include <QLabel>

using namespace statewalk;
using testing::Driver;

class ExampleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addToCatalog(jugs::kind()); }

    void itIsPlayedByHandAndDrawnInTheTerminal() {
        Driver user({"tiles"});
        user.clickButton("Jugs");
        user.press("Ctrl+T");
        user.settle();
        QCOMPARE(user.label("movesNeeded"), "6");
        user.clickSprite(2);
        QCOMPARE(user.state(), "(0,5)");
        user.press("3");
        QCOMPARE(user.state(), "(3,2)");
        user.settle();
        QCOMPARE(user.disagreement(), "");
        user.press("Ctrl+H");
        VERIFY_SAYS(user.remark(), "Hint: empty small");
        user.press("Ctrl+Return; Space");
        user.settle();
        QCOMPARE(user.state(), "(3,4)");
        QCOMPARE(user.disagreement(), "");
    }

    void itIsSavedAndOpened() {
        Driver user({"jugs", "(3,2)"});
        user.press("1");
        const SavedGame before = user.session().record().saved();
        user.window().files().saveTo(user.folder() + "/jugs.statewalk");
        user.clickButton("Tiles");
        user.window().files().open(user.folder() + "/jugs.statewalk");
        QTRY_VERIFY(user.session().record().saved() == before);
    }

    void itIsPrintedWithoutItsButtons() {
        const PuzzlePtr puzzle = makePuzzle({"jugs"});
        QCOMPARE(print::plainPicture(*puzzle, puzzle->start()).sprites.size(), 1);
    }

    void itHasEveryView() {
        Driver user({"jugs"});
        user.showView("search");
        user.settle();
        user.press("End");
        VERIFY_SAYS(user.remark(), "6 moves");

        user.showView("space");
        const auto labels = user.find<gui::SpaceCard>()->findChildren<QLabel*>();
        QTRY_VERIFY(std::ranges::count(labels, QString("16 states"), &QLabel::text) == 1);

        user.showView("compare");
        user.press("End");
        QTRY_VERIFY(user.label("headline").contains("Breadth-first"));
        user.clickButton("Table");
        QTRY_VERIFY(user.find<gui::CompareView>()->page()->table().rows.size() > 1);
    }
};

QTEST_MAIN(ExampleTest)
#include "example_test.moc"
