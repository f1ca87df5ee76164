#include "gui/compare/compare_view.h"
#include "gui/compare/lane.h"
#include "gui/compare/page.h"
#include "gui/compare/pile.h"
#include "gui/driver.h"
#include "gui/parts/node_marks.h"
#include "puzzles/catalog.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

using namespace statewalk;
using testing::Driver;

namespace {

/// A window that is open on the race.
class Spectator : public Driver {
public:
    explicit Spectator(const Setup& setup) : Driver(setup) { showView("compare"); }

    gui::CompareView& view() { return *find<gui::CompareView>(); }
    Race& race() { return view().race(); }
    gui::Lane& lane(int index) { return *view().findChildren<gui::Lane*>().at(index); }
    QString says(int index, const QString& name) {
        return lane(index).findChild<QLabel*>(name)->text();
    }

    void getReady() {
        QVERIFY(QTest::qWaitFor([this] { return !race().waiting(); }, 60'000));
    }

    void pick(int index, const QString& words) {
        QMenu* menu = lane(index).findChild<QPushButton*>("racer")->menu();
        emit menu->aboutToShow();
        for (QAction* choice : menu->findChildren<QAction*>())
            if (choice->text().startsWith(words)) return choice->trigger();
        QFAIL(qPrintable("no choice: " + words));
    }
};

/// How high the bricks stand, in pixels, as the pile is painted.
int heightOf(gui::Pile& pile) {
    const QImage image = pile.grab().toImage();
    const int floor = image.height() - 4;
    const QRgb behind = image.pixel(0, floor);
    for (int y = 0; y < floor; ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixel(x, y) != behind) return floor - y;
    return 0;
}

} // namespace

class RaceTest : public QObject {
    Q_OBJECT
private slots:
    void thePaceShowsTheFirstAndTheLastInTenSeconds() {
        for (const auto& [first, last] :
             {std::pair(9, 3866), {50, 60}, {40, 101}, {20, 2'000'000}, {5000, 700'000}}) {
            const RacePace pace(first, last);
            QCOMPARE(pace.seconds(), 10.0);
            QVERIFY(pace.timeAt(first) > 3.9);
            QVERIFY(std::abs(pace.statesAt(10) / last - 1) < 1e-6);
            QVERIFY(std::abs(pace.timeAt(pace.statesAt(7)) - 7) < 1e-6);
        }
    }

    void runsToItsEndAndNamesTheWinner() {
        Spectator user({"tiles"});
        user.clickButton("Watch"); // even before the searches are ready
        user.getReady();
        user.wait(2);
        QCOMPARE(user.says(0, "count"), "4 states explored");
        QCOMPARE(user.says(2, "count"), "4 states explored");
        QVERIFY(!user.lane(2).crowned());
        user.wait(7.5);
        QVERIFY(user.race().playing() && user.lane(2).crowned());
        user.wait(0.6);
        QVERIFY(!user.race().playing());
        VERIFY_SAYS(user.label("headline"), "A* wins!");
        VERIFY_SAYS(user.label("detail"), "Breadth-first needed about 17 times as many");
        QCOMPARE(user.says(1, "status"), "3,840 moves: not the best");
        const auto piles = user.view().findChildren<gui::Pile*>();
        QCOMPARE(piles[0]->share() / piles[2]->share(), 17.0);

        user.press("Home");
        QVERIFY(!user.lane(2).crowned());
        VERIFY_SAYS(user.label("headline"), "Which search");
    }

    void aPileNeverGetsLowerAndTheSmallestCanBeSeen() {
        Spectator user({"tiles"});
        user.getReady();
        for (gui::Pile* pile : user.view().findChildren<gui::Pile*>()) {
            int before = 0;
            for (const int position : {1, 9, 40, 153, 738, 2000, user.race().length()}) {
                user.race().seek(position);
                const int height = heightOf(*pile);
                QVERIFY(height >= before);
                before = height;
            }
            QVERIFY(before >= 16);
        }
    }

    void saysWhetherThePickWasRight() {
        Spectator user({"maze"});
        user.getReady();
        user.clickButton("Pick this one");
        VERIFY_SAYS(user.label("detail"), "You picked Breadth-first.");
        user.press("End");
        user.press("3"); // too late
        VERIFY_SAYS(user.label("headline"), "Your pick did not win.");
        QVERIFY(user.lane(0).findChild<QPushButton*>("pick")->isVisible());
        QVERIFY(!user.lane(2).findChild<QPushButton*>("pick")->isVisible());

        user.press("Home");
        user.press("3");
        user.press("End");
        VERIFY_SAYS(user.label("headline"), "Your pick was right!");
        user.clickButton("Add a search");
        QVERIFY(!user.race().pick());
    }

    void threeMazesShareTwoRowsWithTheVerdict() {
        Spectator user({"maze"});
        QWidget* track = user.lane(0).parentWidget();
        track->setFixedSize(1016, 630);
        QCOMPARE(user.lane(2).x(), user.lane(0).x());
        QCOMPARE(user.find<QLabel>("headline")->parentWidget()->pos(),
                 QPoint(user.lane(1).x(), user.lane(2).y()));
        const QRect map = user.lane(0).board()->geometry();
        QVERIFY(user.lane(0).findChild<QLabel*>("status")->geometry().bottom() < map.top());
        QVERIFY(user.lane(0).findChild<QLabel*>("count")->x() > map.right());
        const auto* key = track->findChild<gui::RoleLegend*>();
        QVERIFY(key->isVisible());
        QCOMPARE(key->entries(),
                 QStringList({"Waiting to be explored", "Explored, near to far", "Route"}));
        QVERIFY(user.find<QLabel>("detail")->geometry().bottom() <= key->y());
    }

    void theTableOpensOnTheRacers() {
        Spectator user({"tiles"});
        user.race().setRacers({{"astar", "manhattan"}, {"greedy", "misplaced"}});
        user.getReady();
        const QString headline = QString::fromStdString(user.race().announcement().headline);
        user.clickButton("Table");
        gui::Page& table = *user.view().page();
        QTRY_VERIFY(!table.running());
        QCOMPARE(table.table().rows.size(), 2);
        VERIFY_SAYS(table.findChild<gui::Notice*>()->remark().text, headline);
        user.clickButton("Race");
    }

    void copiesTheWholeRace() {
        Spectator user({"maze"});
        for (QAction* action : user.window().findChildren<QAction*>())
            if (action->objectName() == "copyPicture") action->trigger();
        const QImage image = QApplication::clipboard()->image();
        QVERIFY(!image.isNull());
        QWidget* track = user.lane(0).parentWidget();
        const double scale = static_cast<double>(image.width()) / track->width();
        for (int index = 0; index < 3; ++index) {
            const QWidget* name = user.lane(index).findChild<QPushButton*>("racer");
            const QPoint spot = name->mapTo(track, QPoint(5, name->height() / 2));
            const QPoint copied(qRound(spot.x() * scale),
                                image.height() - qRound((track->height() - spot.y()) * scale));
            QCOMPARE(image.pixel(copied), track->grab().toImage().pixel(spot));
        }
    }

    void lanesCanBeChangedAddedAndRemoved() {
        Spectator user({"tiles"});
        user.pick(1, "A*");
        user.pick(1, "misplaced");
        user.clickButton("Add a search");
        user.clickButton("Add a search");
        QCOMPARE(user.race().racers().size(), 4);
        user.clickButton("×");
        user.getReady();
        user.press("End");
        QCOMPARE(user.lane(0).findChild<QPushButton*>("racer")->text(), "A* (misplaced)");
        QCOMPARE(user.says(0, "count"), "19 states explored");
        user.clickButton("×");
        QVERIFY(!user.lane(0).findChild<QPushButton*>("remove")->isVisible());
        user.pick(1, "Step through");
        QCOMPARE(user.window().search().algorithm().name, "greedy");
    }

    void judgesRacersThatProveNothing() {
        Spectator user({"graph"});
        user.race().setRacers({{"dfs"}, {"greedy"}});
        user.getReady();
        user.press("End");
        VERIFY_SAYS(user.label("headline"), "no search here found the best route");
        QCOMPARE(user.says(1, "status"), "Cost 450: not the best");
    }

    void obeysTheRulesAndShowsWhoGaveUp() {
        Spectator user({"hanoi"});
        user.pick(1, "Depth-limited");
        user.window().search().setRules({.depthLimit = 3});
        user.getReady();
        user.press("End");
        QCOMPARE(user.says(1, "status"),
                 "It gave up. There is no solution within the depth limit of 3.");
    }

    void aLongSearchCanBeCancelledAndRestsWhileHidden() {
        Spectator user({"tiles", "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1"});
        user.showView("play");
        QVERIFY(!user.race().waiting());
        user.showView("compare");
        QTRY_VERIFY(user.label("detail").contains("Getting search"));
        user.clickButton("Cancel");
        QVERIFY(!user.race().waiting());
        user.clickButton("Try again");
        QVERIFY(user.race().waiting());
    }

    void aLessonsSearchTakesPart() {
        Spectator user({"tiles"});
        user.pick(0, "Beam");
        user.session().openForLesson(makePuzzle({"tiles", "283/164/705"}));
        user.window().search().setMethod("astar", "misplaced");
        QCOMPARE(user.race().racers().front().name(), "bfs");
        QCOMPARE(user.race().racers().back().name(), "astar-misplaced");
        user.session().leaveLessonPuzzle();
        QCOMPARE(user.race().racers().front().algorithm, "beam");
    }

    void presentingPutsTheRaceBeforeTheTable() {
        Spectator user({"maze"});
        user.clickButton("Table");
        user.press("F5");
        QVERIFY(!user.view().page());
        user.press("Escape");
        QVERIFY(user.view().page());
        user.clickButton("Race");
    }

    void withSolveOffNothingRuns() {
        Clock clock(Clock::Drive::ByHand);
        const PlaySession session(clock, PlayRecord::fresh(makePuzzle({"hanoi"})),
                                  {.solve = false});
        const SearchRun search(session, clock);
        Race race(session, search, clock);
        race.setActive(true);
        QVERIFY(!race.waiting() && race.lanes().empty());
    }
};

QTEST_MAIN(RaceTest)
#include "race_test.moc"
