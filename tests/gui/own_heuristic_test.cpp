// Writing a heuristic in the window, and meeting it in Search and in Compare.

#include "driver.h"
#include "gui/frame/editor_frame.h"

#include "gui/compare/result_table.h"
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

using namespace statewalk;
using testing::Driver;

namespace {

bool comesToShow(Driver& user, const QString& words) {
    return QTest::qWaitFor(
        [&] {
            return std::ranges::any_of(user.window().findChildren<QLabel*>(), [&](QLabel* label) {
                return label->isVisible() && label->text().contains(words);
            });
        },
        20'000);
}

} // namespace

class OwnHeuristicTest : public QObject {
    Q_OBJECT

private slots:
    void theTemplateBecomesTheChosenEstimate() {
        for (const char* kind : {"tiles", "maze", "graph", "custom"}) {
            Driver user({kind});
            user.settle();
            user.showView("search");
            user.choose("algorithm", "A*");
            const auto* list = user.find<QComboBox>("heuristic");
            if (kind == std::string("custom") && list->count() > 2) continue; // it has one already
            user.choose("heuristic", "Write your own…");
            QTRY_COMPARE_WITH_TIMEOUT(list->currentText(), "Estimate: mine", 20'000);
        }
    }

    void theCheckFollowsTheText() {
        Driver user({"tiles", "4 5 0 / 1 2 3", "blank-last"});
        user.showView("compare");
        user.clickButton("Heuristic check");
        user.clickButton("Write your own");
        QVERIFY(comesToShow(user, "mine is admissible"));
        gui::LiveRules& rules = user.window().editor().rules();
        rules.replace(
            QString(rules.text()).replace("min(1, Rows * Columns)", "3 * (Rows + Columns)"));
        QVERIFY(comesToShow(user, "mine is not admissible"));
        QVERIFY(comesToShow(user, "estimate 3, true cost 1"));
    }

    // These 20,160 states are too many to be checked without asking.
    void searchLearnsWhatTheCheckFound() {
        Driver user({"tiles", "1 2 3 4 / 5 6 0 7", "blank-last"});
        user.window().resize(1024, 740);
        user.showView("compare");
        user.clickButton("Heuristic check");
        user.clickButton("Write your own");
        QVERIFY(comesToShow(user, "mine is admissible"));
        for (const auto* table : user.window().findChildren<gui::ResultTable*>())
            if (table->isVisible())
                QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
        user.showView("search");
        const auto* list = user.find<QComboBox>("heuristic");
        VERIFY_SAYS(list->itemData(list->findData("mine"), Qt::ToolTipRole).toString(),
                    "never too high");
    }
};

QTEST_MAIN(OwnHeuristicTest)
#include "own_heuristic_test.moc"
