#include "gui/compare/bar_chart.h"
#include "gui/compare/compare_view.h"
#include "gui/compare/page.h"
#include "gui/driver.h"
#include "search/solve.h"

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>

using namespace statewalk;
using testing::Driver;

namespace {

const Setup easyBoard{"tiles", "283/164/705"};

/// A window that is open on the Compare view's table.
class Comparer : public Driver {
public:
    explicit Comparer(const Setup& setup) : Driver(setup) {
        showView("compare");
        clickButton("Table");
    }

    gui::Page& page() { return *find<gui::CompareView>()->page(); }
    SearchRun& search() { return window().search(); }
    QString notice() { return page().findChild<gui::Notice*>()->remark().text; }

    void finish() {
        QVERIFY(QTest::qWaitFor([this] { return !page().running(); }, 60'000));
    }

    QStringList column(const std::string& key) {
        const auto& columns = page().table().columns;
        const auto index = std::ranges::find(columns, key, &Column::key) - columns.begin();
        QStringList texts;
        for (int row = 0; row < table().rowCount(); ++row)
            texts << table().item(row, static_cast<int>(index))->text();
        return texts;
    }

    void clickRow(int row) {
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                          table().visualItemRect(table().item(row, 0)).center());
    }

    void tick(const QString& title) {
        clickButton("Choose searches");
        QWidget* panel = QApplication::activePopupWidget();
        for (auto* box : panel->findChildren<QCheckBox*>())
            if (box->text() == title)
                QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
        delete panel;
    }

    void exportTo(const QString& path) {
        clickButton("Export");
        auto* dialog = find<QFileDialog>();
        emit dialog->fileSelected(path);
        delete dialog;
    }

    gui::ResultTable& table() { return *page().findChild<gui::ResultTable*>(); }
};

} // namespace

class CompareTest : public QObject {
    Q_OBJECT
private slots:
    void aGraphOpensOnTheOrderAndPathOfEachSearch() {
        Comparer user({"graph"});
        user.tick("Greedy best-first");
        user.finish();
        QVERIFY(user.find<QLabel>("orders")->isVisible());
        VERIFY_SAYS(user.label("orders"), "Order: Arad, Sibiu, Fagaras, Bucharest<br>Path: "
                                          "Arad → Sibiu → Fagaras → Bucharest, with a cost of 450");
        user.choose("measure", "States explored (expanded)");
        QVERIFY(user.find<gui::BarChart>()->isVisible());
    }

    void runsByItselfAndFollowsTheTicks() {
        Comparer window(easyBoard);
        window.finish();
        QCOMPARE(window.column("verdict").mid(0, 3), QStringList({"Yes", "No", "Yes"}));
        const Outcome alone = solve(*window.session().puzzle(), {.algorithm = "bfs"});
        QCOMPARE(window.column("generated").front().toULongLong(), alone.counters.generated);

        window.tick("Depth-first");
        window.tick("Uniform-cost");
        window.finish();
        QVERIFY(window.column("algorithm").contains("Uniform-cost"));
        QVERIFY(!window.column("algorithm").contains("Depth-first"));
    }

    void chartFollowsTheMeasure() {
        Comparer window(easyBoard);
        window.finish();
        const auto* chart = window.find<gui::BarChart>();
        QCOMPARE(chart->axis().place(1000) / chart->axis().place(10), 100.0);
        window.choose("measure", "Moves in the solution");
        QCOMPARE(chart->bars().front().value, 5.0);
    }

    void lightsTheWinnerAndFoldsTheRarerColumns() {
        Comparer window({"graph"});
        window.finish();
        QCOMPARE(window.column("algorithm").at(window.table().currentRow()), "A*");
        VERIFY_SAYS(window.notice(), "A* wins!");
        const int folded = window.table().horizontalHeader()->hiddenSectionCount();
        window.clickButton("More columns");
        QCOMPARE(window.table().horizontalHeader()->hiddenSectionCount(), folded - 4);
    }

    void showsAndObeysTheRules() {
        Comparer window(easyBoard);
        window.finish();
        const int before = window.column("generated").front().toInt();
        window.search().setRules({.testOnGeneration = true});
        window.finish();
        QVERIFY(window.column("generated").front().toInt() < before);
        VERIFY_SAYS(window.label("chosenDetails"), "when a node is generated");
    }

    void opensARowInSearch() {
        Comparer window(easyBoard);
        window.finish();
        window.tick("Greedy best-first");
        window.tick("misplaced");
        window.finish();
        window.clickRow(3);
        window.clickButton("Step through it");
        QVERIFY(!window.page().isVisible());
        QCOMPARE(window.search().algorithm().name, "greedy");
        QCOMPARE(window.search().heuristic(), "misplaced");
    }

    void restsWhileHiddenAndCanBeCancelled() {
        Comparer window(easyBoard);
        window.clickButton("Experiment");
        QVERIFY(window.page().running());
        window.showView("play");
        window.paste("123/084/765");
        QVERIFY(!window.page().running());
        window.showView("compare");
        window.clickButton("Cancel");
        QVERIFY(!window.page().running());
        VERIFY_SAYS(window.notice(), "cancelled");

        window.clickButton("Table");
        window.finish();
        QCOMPARE(window.column("length").front(), "1");
    }

    void exportsTheTableOnShow() {
        Comparer window({.kind = "hanoi", .options = {{"rings", "3"}}});
        window.clickButton("Experiment");
        window.finish();
        QFile file(window.folder() + "/table.csv");
        window.exportTo(file.fileName());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readLine().startsWith("\uFEFFdepth,boards,bfs,"));
        QCOMPARE(file.readAll().count('\n'), 7);
        window.exportTo(window.folder() + "/missing/table.csv");
        VERIFY_SAYS(window.notice(), "cannot be saved");
    }

    void opensTheStateThatShowsAFault() {
        Comparer window(easyBoard);
        window.clickButton("Heuristic check");
        window.finish();
        VERIFY_SAYS(window.notice(), "nilsson");
        window.clickButton("Open this state");
        const Puzzle& opened = *window.session().puzzle();
        QCOMPARE(solve(opened).path.length(), 1);
        QVERIFY(opened.heuristic(window.search().heuristic()).estimate(opened.start()) > 1);
    }

    void refusesASpaceTooLarge() {
        Comparer window({.kind = "tiles", .options = {{"size", "4"}}});
        window.clickButton("Heuristic check");
        window.finish();
        VERIFY_SAYS(window.notice(), "2,000,000 states");
    }
};

QTEST_MAIN(CompareTest)
#include "compare_test.moc"
