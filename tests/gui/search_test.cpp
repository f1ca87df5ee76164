#include "driver.h"
#include "example/jugs.h"
#include "gui/frame/transport_bar.h"
#include "gui/parts/node_marks.h"
#include "gui/search/code_panel.h"
#include "gui/search/frontier_list.h"
#include "gui/search/marked_board.h"
#include "gui/search/node_card.h"
#include "gui/search/table_export.h"
#include "gui/search/table_grid.h"
#include "gui/search/tree_view.h"
#include "gui/search/waiting_column.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/algorithms/summaries.h"
#include "support/small_problems.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QFile>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSplitter>

using namespace statewalk;
using testing::Driver;

namespace {

/// Presses a side panel's button, which is under More.
void togglePanel(Driver& user, const char* button) {
    user.find<QAbstractButton>(button)->click();
    QCoreApplication::processEvents();
}

QStringList legendOf(Driver& user) {
    return user.find<gui::RoleLegend>("searchLegend")->entries();
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addToCatalog(jugs::kind()); }

    void stepsByExpansionAndByLine() {
        Driver user({"tiles", "283164705"});
        user.showView("search");
        togglePanel(user, "showFrontier");
        user.press("."); // before the trace has arrived
        user.settle();
        QCOMPARE(user.label("expanded"), "1");
        QCOMPARE(user.label("generated"), "3");
        QCOMPARE(
            user.find<gui::FrontierList>()->model()->index(0, gui::FrontierModel::StateText).data(),
            "2/8/3/1/0/4/7/6/5");

        user.choose("stride", "Step by line");
        user.press(".");
        QCOMPARE(user.remark(), "Node 3 looks best: 1 move so far, and about 4 to go.");
        QCOMPARE(user.find<gui::CodePanel>()->litLine(), "take the lowest f = g + h");
        user.press(",");
        QCOMPARE(user.label("frontier"), "3");
    }

    void opensLargeAndEndsWithTheWholeTreeInSight() {
        Driver user({"tiles"});
        user.showView("search");
        user.settle();
        auto* tree = user.find<gui::TreeView>();
        QVERIFY(!user.find<gui::CodePanel>()->isVisible());
        QVERIFY(tree->scale() > 140);
        QTest::mouseClick(tree, Qt::LeftButton, {}, tree->pixelOf(1).toPoint()); // an empty card
        QCOMPARE(user.remark(), "Node 1 is the start. It found 2 moves to try.");
        user.press("End");
        user.settle();
        QCoreApplication::processEvents(); // the tree makes room for the solution
        QVERIFY(user.find<QWidget>("solutionBoards")->isVisible());
        const QRectF sight = QRectF(tree->rect()).adjusted(10, 15, -10, -15);
        for (int node = 0; node < std::ssize(user.window().search().trace()->nodes()); ++node)
            QVERIFY(sight.contains(tree->pixelOf(node)));
    }

    void aClassSeesTheNodeInHandAndItsChildrenCloseUp() {
        Driver user({"tiles"});
        user.showView("search");
        user.settle();
        auto* tree = user.find<gui::TreeView>();
        user.press(".; .; .; .; .");
        QCOMPARE(tree->closeUp(), Trace::none);
        tree->setPresenting(true);
        QCOMPARE(tree->closeUp(), 10);
        QVERIFY(tree->scale() > 200);
        for (const int node : {10, 11, 12, 13})
            QVERIFY(QRectF(tree->rect()).contains(tree->pixelOf(node)));
        user.press("End");
        QCOMPARE(tree->closeUp(), Trace::none);
    }

    void aClassSeesWhichNodesWaitBesideTheCloseUp() {
        Driver user({"tiles"});
        user.showView("search");
        user.settle();
        user.press(".; .; .");
        auto* waiting = user.window().findChild<gui::WaitingColumn*>();
        auto* tree = user.find<gui::TreeView>();
        QVERIFY(!waiting->isVisible());
        user.press("F5");
        user.settle();
        QCoreApplication::processEvents(); // the window first takes the size of the screen
        user.window().resize(1024, 768);
        QTRY_VERIFY(waiting->isVisible() && waiting->nodes().size() == 3);
        QVERIFY(waiting->accessibleDescription().endsWith("10 total"));
        const int next = waiting->nodes().front();
        user.press(".");
        QCOMPARE(tree->closeUp(), next);
        QVERIFY(waiting->nodes().front() != next);
        user.press("End");
        QVERIFY(!waiting->isVisible());
    }

    void boardsSeenBeforeTakeHalfTheRoomWithoutOverlapping() {
        const Trace trace(makePuzzle({"tiles"}), {"bfs"}, 500);
        const TreeLayout layout(trace, 0, trace.roundAt(1).end, 0.5);
        double closest = 1;
        for (int depth = 1; depth < layout.rowCount(); ++depth)
            for (std::size_t i = 1; i < layout.row(depth).size(); ++i) {
                const auto left = layout.row(depth)[i - 1];
                const auto right = layout.row(depth)[i];
                const double widths = layout.widthOf(trace.nodes()[left.node]) +
                                      layout.widthOf(trace.nodes()[right.node]);
                QVERIFY(right.x - left.x >= widths / 2 - 1e-9);
                closest = std::min(closest, right.x - left.x);
            }
        QVERIFY(closest < 1);
    }

    void theScrubberCountsSteps() {
        Driver user({"graph"});
        user.showView("search");
        user.press(".; .");
        user.settle();
        QCOMPARE(user.label("stepCounter"), "2 / 6");
        user.find<gui::TransportBar>()->findChild<QSlider*>()->setValue(3);
        QCOMPARE(user.label("expanded"), "3");
        user.choose("stride", "Step by line");
        const SearchRun& search = user.window().search();
        QCOMPARE(user.label("stepCounter"),
                 QString("%1 / %2").arg(search.position()).arg(search.length()));
    }

    void aLongSearchPlaysInTenSecondsUnlessItIsSlowed() {
        Driver user({"maze"});
        user.showView("search");
        user.settle();
        SearchRun& search = user.window().search();
        QVERIFY(search.stepCount() > 50);
        user.press(".; .");
        VERIFY_SAYS(user.remark(), "This square is nearest the start (1 move).");
        user.press("Home; Space");
        user.wait(9);
        QVERIFY(search.playing());
        user.wait(1.1);
        QCOMPARE(search.position(), search.length());

        user.choose("speed", "Very slow");
        user.press("Space");
        user.wait(5);
        QCOMPARE(search.stepsTaken(), 3); // one at once, and one in every two seconds
    }

    void theEndIsShownAsSoonAsItIsKnown() {
        Driver user({"maze"});
        SearchRun& search = user.window().search();
        search.showEndWhenReady();
        user.settle();
        QVERIFY(search.length() > 0);
        QCOMPARE(search.position(), search.length());
    }

    void queensBacktrackOnTheBoardAndTheLegendListsOnlyWhatIsThere() {
        Driver user({"queens"});
        user.showView("search");
        user.settle();
        QCOMPARE(user.window().search().algorithm().name, "dfs");
        QVERIFY(user.find<gui::SearchBoard>()->isVisible());
        QVERIFY(user.find<gui::TreeView>()->isVisible());
        user.press(".; .; .; .; .; .");
        VERIFY_SAYS(user.remark(), "Dead end. Go back.");
        const auto* board = user.find<gui::MarkedBoard>();
        const auto count = [&](std::string_view shape) {
            return std::ranges::count_if(board->picture().sprites, [=](const Sprite& sprite) {
                return sprite.shape.name == shape;
            });
        };
        user.settle();
        QCOMPARE(count("dead end column"), 1);
        QVERIFY(board->triedMarks().empty());
        user.press(".");
        QCOMPARE(board->triedMarks().size(), 1U);
        QVERIFY(legendOf(user).contains("Tried: dead end"));
        VERIFY_SAYS(legendOf(user).back(), "2 is a move such as “Queen 1 on row 2”");
        user.press("End");
        QVERIFY(board->triedMarks().empty());
        user.press("Home");
        user.settle();
        QCOMPARE(count("dead end column") + count("safe"), 0);
        user.choose("picture", "Tree");
        QCOMPARE(legendOf(user), QStringList({"Waiting to be explored", "Explored", "Solution"}));
        togglePanel(user, "showCode");
        QVERIFY(legendOf(user).contains("g: so far"));
        user.session().switchTo(findKind("tiles"));
        user.settle();
        QVERIFY(legendOf(user).contains("Seen before") && !legendOf(user).contains("Given up"));
    }

    void aGraphWithoutEstimatesOpensOnUniformCostAndAStarSaysSo() {
        Driver user({"graph"});
        user.showView("search");
        user.settle();
        VERIFY_SAYS(user.remark(), "Try dragging the start or the goal.");
        QVERIFY(legendOf(user).contains("Route") &&
                legendOf(user).contains("so far + to go (an estimate) = total"));
        user.session().open(makePuzzle({.kind = "graph",
                                        .start = "s",
                                        .goal = "g",
                                        .source = "from,to,cost\ns,a,2\na,g,3\n"}));
        QCOMPARE(user.window().search().algorithm().name, "ucs");
        user.choose("algorithm", "A*");
        user.press(".; .");
        user.settle();
        VERIFY_SAYS(user.remark(),
                    "no estimate, so the search takes the cheapest so far: a (cost 2).");
    }

    void theMazeQuizIsAnsweredOnTheMapAndItsButtonStopsIt() {
        Driver user({"maze"});
        user.showView("search");
        user.settle();
        user.clickButton("Quiz");
        user.settle();
        QVERIFY(user.find<QAbstractButton>("quiz")->isChecked());
        auto* board = user.find<gui::MarkedBoard>();
        QVERIFY(board->isVisible());
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, board->pixelOfCandidate(0));
        QVERIFY(!user.find<QListWidget>("candidates")->isEnabled());
        user.clickButton("Quiz");
        QVERIFY(!user.find<QAbstractButton>("quiz")->isChecked());
        QVERIFY(!user.find<QListWidget>("candidates")->isVisible());
    }

    void theQuizKeepsEveryCandidateInSight() {
        Driver user({"tiles", "610834527"});
        user.showView("search");
        user.settle();
        user.window().search().seekStep(15);
        user.clickButton("Quiz");
        QCoreApplication::processEvents();
        user.settle();
        const auto* tree = user.find<gui::TreeView>();
        const auto* list = user.find<QListWidget>("candidates");
        QVERIFY(list->count() > 8);
        for (int row = 0; row < list->count(); ++row)
            QVERIFY(QRectF(tree->rect())
                        .contains(tree->pixelOf(list->item(row)->data(Qt::UserRole).toInt())));
    }

    void theTableCallsBoardsByTheirNumbersButCopiesTheirNotation() {
        Driver user({"tiles", "283164705"});
        user.showView("search");
        togglePanel(user, "showTable");
        user.press(".; .");
        user.settle();
        auto* grid = user.find<gui::TableGrid>();
        QCOMPARE(grid->model()->index(1, 1).data(), "#3");
        grid->setFocus();
        user.press("Ctrl+C");
        VERIFY_SAYS(QApplication::clipboard()->text(), "2/8/3/1/0/4/7/6/5");
    }

    void whyGivesTheExactRule() {
        Driver user({"tiles", "283164705"});
        user.showView("search");
        user.press(".; .; .");
        user.settle();
        user.clickButton("Why?");
        VERIFY_SAYS(user.label("exactRule"), "has g = 2 and h = 3, so its f is 5.");
        QApplication::activePopupWidget()->close();
        for (const Algorithm& algorithm : algorithms())
            QVERIFY2(!summaryOf(algorithm).empty(), algorithm.name.c_str());
    }

    void anEstimateThatMayBeTooHighIsNamed() {
        Driver user({"tiles"});
        user.showView("search");
        user.press("End");
        user.settle();
        VERIFY_SAYS(user.remark(), "the best solution");
        user.choose("heuristic", "Estimate: nilsson");
        user.press("End");
        user.settle();
        VERIFY_SAYS(user.remark(), "the estimate “nilsson” may be too high");
    }

    void aNarrowTableBreaksNoNumberOrName() {
        Driver user({"graph"});
        user.showView("search");
        togglePanel(user, "showTable");
        user.press("End");
        user.settle();
        auto* grid = user.find<gui::TableGrid>();
        grid->setFixedWidth(170);
        QCoreApplication::processEvents();
        const int row = grid->rowAt(0);
        int lines = 0;
        for (int column = 0; column < grid->model()->columnCount(); ++column) {
            const QTextLayout& cell = grid->layoutOf(row, column);
            for (int line = 1; line < cell.lineCount(); ++line, ++lines)
                QCOMPARE(cell.text().at(cell.lineAt(line).textStart() - 1), ' ');
        }
        QVERIFY(lines > 0);
    }

    void thePseudoCodeFollowsTheRules() {
        Driver user({"graph"});
        user.showView("search");
        user.window().search().setRules({.testOnGeneration = true, .treeSearch = true});
        user.press("End");
        user.settle();
        QCOMPARE(user.find<gui::CodePanel>()->litLine(), "if the added one is the goal: stop");
        user.choose("stride", "Step by line");
        user.press(",");
        QCOMPARE(user.find<gui::CodePanel>()->litLine(), "add it to the frontier");
    }

    void closeNumbersAreNotRoundedIntoATie() {
        Driver user(
            {.kind = "graph",
             .start = "s",
             .goal = "g",
             .source =
                 "from,to,cost\ns,a,1\ns,b,1\na,g,2\nb,g,2\n\nnode,estimate\na,1.125\nb,1.0625\n"});
        user.showView("search");
        togglePanel(user, "showFrontier");
        user.press(".");
        user.settle();
        const QAbstractItemModel& frontier = *user.find<gui::FrontierList>()->model();
        QCOMPARE(frontier.index(0, gui::FrontierModel::H).data(), "1.0625");
        QCOMPARE(frontier.index(1, gui::FrontierModel::H).data(), "1.125");
    }

    void theTableGrowsAndARowLeadsBack() {
        Driver user({"graph"});
        user.showView("search");
        togglePanel(user, "showTable");
        user.press(".; .; .");
        user.settle();
        auto* grid = user.find<gui::TableGrid>();
        const QAbstractItemModel& table = *grid->model();
        const auto notes = [&] { return user.find<QPlainTextEdit>("tableNotes")->toPlainText(); };
        QVERIFY(grid->isVisible());
        QCOMPARE(table.rowCount(), 3);
        QCOMPARE(table.index(0, 2).data(), "Sibiu (393), Timisoara (447), Zerind (449)");

        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->visualRect(table.index(0, 1)).center());
        QCOMPARE(notes(), "Order: Arad");
        QCOMPARE(table.rowCount(), 3); // so that one can go forwards again
        grid->setFocus();
        user.press("Down");
        QCOMPARE(notes(), "Order: Arad, Sibiu");
        user.press(",");
        QCOMPARE(table.rowCount(), 1);

        user.choose("tableForm", "Frontier as paths");
        VERIFY_SAYS(table.index(0, 3).data().toString(), "Arad→Sibiu (140+253=393)");
        user.choose("algorithm", "Dijkstra");
        user.settle();
        QCOMPARE(user.find<QComboBox>("tableForm")->currentText(), "Distances");
        QCOMPARE(table.rowCount(), 20);
    }

    void theTableOfALongSearchKeepsItsLastRowInSight() {
        Driver user({"tiles", "610834527"});
        user.showView("search");
        auto* grid = user.find<gui::TableGrid>();
        QVERIFY(!grid->isVisible());
        user.choose("algorithm", "Breadth-first");
        togglePanel(user, "showTable");
        user.settle();
        user.press("End");
        const int rows = grid->model()->rowCount();
        QCOMPARE(rows, std::ssize(user.window().search().trace()->order()));
        QVERIFY(
            grid->viewport()->rect().contains(grid->visualRect(grid->model()->index(rows - 1, 0))));
    }

    void theTableIsCopiedAndSaved() {
        Driver user({"graph"});
        user.showView("search");
        togglePanel(user, "showTable");
        user.settle();
        user.find<gui::TableGrid>()->setFocus();
        user.press("Ctrl+C");
        const QMimeData* copied = QApplication::clipboard()->mimeData();
        VERIFY_SAYS(copied->html(), "<th>Frontier (f)</th>");
        VERIFY_SAYS(copied->text(), "\n6\tBucharest\t");

        auto* exporter = user.find<gui::TableExport>();
        const auto saved = [&](const QString& name) {
            const QString path = user.folder() + '/' + name;
            name.endsWith(".pdf") ? exporter->saveSlides(path) : exporter->saveTable(path);
            QFile file(path);
            const bool done = QTest::qWaitFor([&] { return !exporter->saving(); }, 30'000);
            return done && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        QVERIFY(saved("t.csv").contains("step,node,frontier"));
        QVERIFY(saved("t.md").startsWith("| Step | Node |"));
        QVERIFY(saved("t.tex").contains("\\begin{tabular}"));
        QCOMPARE(saved("t.pdf").count("/Type /Page\n"), 7);
        QVERIFY(saved("nowhere/t.csv").isEmpty());
        QCOMPARE(exporter->remark().mood, gui::Remark::Mood::Warning);
    }

    void savingSlidesCanBeCancelled() {
        Driver user({"tiles", "610834527"});
        user.showView("search");
        user.choose("algorithm", "Breadth-first");
        togglePanel(user, "showTable");
        user.settle();
        auto* exporter = user.find<gui::TableExport>();
        exporter->saveSlides(user.folder() + "/s.pdf");
        exporter->remark().offers.front().accept();
        QVERIFY(Job::waitForAll(30'000));
        QVERIFY(!exporter->isVisible());
        QVERIFY(!QFile::exists(user.folder() + "/s.pdf"));
    }

    void playsToTheEndAndThenTheSolution() {
        Driver user({"hanoi"});
        user.showView("search");
        user.choose("algorithm", "Depth-first");
        user.press("Space");
        user.settle();
        VERIFY_SAYS(user.remark(), "The best is 7 moves");
        user.clickButton("Show the solution");
        user.settle();
        QCOMPARE(user.state(), "[[],[],[1,2,3]]");
        QVERIFY(user.board().isVisible());
    }

    void aClickedNodeExplainsItself() {
        Driver user({"tiles", "283164705"});
        user.showView("search");
        togglePanel(user, "showCode");
        user.press(".");
        user.settle();
        auto* tree = user.find<gui::TreeView>();
        QTest::mouseClick(tree, Qt::LeftButton, {}, tree->pixelOf(2).toPoint());
        const auto* details = user.find<gui::NodeCard>()->findChild<QListWidget*>();
        QCOMPARE(details->item(0)->text(), "Estimate h = 4, by manhattan");
        QCOMPARE(details->item(3)->text(), "+2   Tile 8 is 2 from home");
        QVERIFY(details->isVisible() && user.find<gui::CodePanel>()->isVisible());
        user.clickButton("Show on the big board");
        QCOMPARE(user.state(), "2/8/3/1/0/4/7/6/5");
    }

    void aChangedRuleRestartsTheSearch() {
        Driver user({"tiles", "283164705"});
        user.showView("search");
        user.choose("algorithm", "Breadth-first");
        user.press("End");
        user.settle();
        const int before = user.label("expanded").toInt();
        user.clickButton("Options");
        user.choose("Goal test", "On being generated");
        QApplication::activePopupWidget()->close();
        user.settle();
        user.window().search().seek(1'000'000);
        QVERIFY(user.label("expanded").toInt() < before);
    }

    void theTableKeepsTheRoomThatItIsGiven() {
        Driver user({"graph"});
        user.showView("search");
        togglePanel(user, "showTable");
        user.settle();
        const auto* table = user.find<QWidget>("tableNotes")->parentWidget();
        const auto area = [&] { return table->width() * table->height(); };
        const int before = area();
        QWidget* gap = user.find<QSplitter>("pictureAndPanels")->handle(1);
        QTest::mousePress(gap, Qt::LeftButton);
        QTest::mouseMove(gap, gap->rect().center() - QPoint(60, 60));
        QTest::mouseRelease(gap, Qt::LeftButton);
        const int dragged = area();
        QVERIFY(dragged > before);
        user.choose("algorithm", "Breadth-first");
        user.settle();
        QCOMPARE(area(), dragged);
        togglePanel(user, "showTable");
    }

    void theCourseIsNamedOnTheOptionsButton() {
        Driver user({"graph"});
        user.showView("search");
        user.window().search().setRules({.course = "mit"});
        QCOMPARE(user.find<QWidget>("rules")->property("text"), "Options (MIT)");
    }

    void goesOnPastTheRecordingAndCanBeCancelled() {
        Driver user({"tiles", "867254301", "blank-last"});
        user.showView("search");
        user.choose("algorithm", "Breadth-first");
        user.press("End");
        user.settle();
        VERIFY_SAYS(user.remark(), "Only the first");
        VERIFY_SAYS(user.remark(), "31 moves");
        QCOMPARE(user.label("expanded").remove(','), "181439");

        user.choose("algorithm", "Iterative deepening");
        user.paste("0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1");
        QTRY_VERIFY_WITH_TIMEOUT(user.window().search().trace(), 30'000);
        user.clickButton("Cancel");
        user.press("End");
        QTRY_VERIFY(user.remark().contains("cancelled"));
    }

    void drawsEveryAlgorithmOnEveryPuzzleWithinTheScreen() {
        Driver user({"tiles"});
        user.showView("search");
        std::string kind;
        for (const Setup& setup : testing::smallProblems()) {
            if (makePuzzle(setup)->obstacle()) continue; // no search runs
            if (std::exchange(kind, setup.kind) == setup.kind) continue;
            user.session().open(makePuzzle(setup));
            user.choose("picture", "Tree"); // some puzzles open on the board
            QCoreApplication::processEvents();
            auto* choice = user.find<QComboBox>("algorithm");
            for (int index = 0; index < choice->count(); ++index) {
                choice->setCurrentIndex(index);
                user.settle();
                QImage before;
                for (const char* keys : {"Home", "End", "-"}) {
                    user.press(keys);
                    user.settle();
                    const QImage drawn = user.find<gui::TreeView>()->grab().toImage();
                    QVERIFY2(std::exchange(before, drawn) != drawn,
                             qPrintable(kind.c_str() + choice->currentText() + keys));
                }
                QCOMPARE(user.window().size(), QSize(1024, 700));
            }
        }
    }
};

QTEST_MAIN(SearchTest)
#include "search_test.moc"
