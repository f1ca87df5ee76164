#include "driver.h"
#include "files/read_file.h"
#include "files/write_file.h"
#include "gui/search/quiz_card.h"
#include "gui/teach/lesson_run.h"
#include "gui/teach/marking_dialog.h"
#include "gui/teach/page_preview.h"
#include "gui/teach/progress_notice.h"
#include "gui/teach/worksheet_dialog.h"
#include "print/figure.h"
#include "text/input_error.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QMessageBox>
#include <QTableWidget>

using namespace statewalk;
using testing::Driver;

namespace {

void openLesson(Driver& app, int index) {
    app.window().findChildren<QAction*>("lesson").at(index)->trigger();
    QVERIFY(QTest::qWaitFor([&] { return !app.window().lesson().opening(); }, 60'000));
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT
private slots:
    void aTeachersFaultyLessonChangesNothing() {
        Driver app({"tiles"});
        writeFile(app.folder() + "/mine.txt", "# Mine\n## <b>One</b>\n@puzzle hanoi\n@rings 19\n");
        app.window().files().open(app.folder() + "/mine.txt");
        QTRY_VERIFY(app.find<QMessageBox>());
        VERIFY_SAYS(app.find<QMessageBox>()->text(), "Line 4: The window shows");
        QCOMPARE(app.state(), "0/8/1/2/4/3/7/6/5");
    }

    void theQuizRunsByKeyboardToItsScore() {
        Driver app({"tiles", "283164705"});
        app.press("Ctrl+P");
        app.settle();
        VERIFY_SAYS(app.remark(), "Question 1");
        QVERIFY(!app.find<QAction>("forward")->isEnabled()); // or it would give the answer away
        QCOMPARE(app.find<QListWidget>("candidates")->item(0)->text(), "Node 2: g 1, h 6");
        app.press("Return");
        VERIFY_SAYS(app.remark(), "No. Node 2 has f = 1 + 6 = 7, but node 3 has only 1 + 4 = 5.");
        for (int question = 2; question <= 5; ++question) {
            app.press("Return; Tab");
            app.type("5\r");
            VERIFY_SAYS(app.remark(), "Right");
        }
        app.press("Return");
        QCOMPARE(app.remark(), "Your score: 4 of 5.");
        app.press("Escape");
        QVERIFY(app.find<QAction>("forward")->isEnabled());
    }

    void homeworkIsSetAndMarkedInTheWindow() {
        Driver app({"tiles"});
        const QString form = app.folder() + "/week-answers.csv";
        writeFile(form, "pupil,puzzle,start,goal,moves\nAnn,tiles,283164705,,UULDR\n");
        app.find<QAction>("worksheet")->trigger();
        auto* worksheet = app.find<gui::WorksheetDialog>();
        worksheet->saveAs(app.folder() + "/week.pdf");
        auto* progress = worksheet->findChild<gui::ProgressNotice*>();
        QTRY_VERIFY_WITH_TIMEOUT(!progress->running(), 60'000);
        VERIFY_SAYS(progress->remark().text, "week-answers-2.csv"); // the typed answers are safe
        QVERIFY(readFile(app.folder() + "/week-key.pdf").starts_with("%PDF"));
        worksheet->reject();

        app.find<QAction>("mark")->trigger();
        auto* marking = app.find<gui::MarkingDialog>();
        marking->markPath(form);
        QTRY_COMPARE(marking->marks().rows.size(), 1U);
        QCOMPARE(marking->marks().rows[0][2].text, "Shortest");
        const QTableWidgetItem* verdict =
            marking->findChild<QTableWidget*>()->findItems("Shortest", Qt::MatchExactly).value(0);
        QVERIFY(verdict->background().color().green() > verdict->background().color().red());
        const QTableWidget* table = verdict->tableWidget();
        QCOMPARE(table->horizontalHeaderItem(table->columnCount() - 2)->text(), "Answer");
    }

    void aGraphsWorksheetNeedsNoSettingsAndSparesAnOlderKey() {
        Driver app({"graph"});
        writeFile(app.folder() + "/week-key.pdf", "old");
        app.find<QAction>("worksheet")->trigger();
        auto* worksheet = app.find<gui::WorksheetDialog>();
        worksheet->saveAs(app.folder() + "/week.pdf");
        auto* progress = worksheet->findChild<gui::ProgressNotice*>();
        QTRY_VERIFY_WITH_TIMEOUT(!progress->running(), 60'000);
        VERIFY_SAYS(progress->remark().text, "week-key-2.pdf");
        VERIFY_SAYS(progress->remark().text, "-map");
        QCOMPARE(readFile(app.folder() + "/week-key.pdf"), "old");
    }

    void aWorksheetBeginsWithTheSearchOnShowAndHasAPreview() {
        Driver app({"graph"});
        app.window().search().setConfig({"ucs", "", {.course = "mit"}});
        app.find<QAction>("worksheet")->trigger();
        auto* worksheet = app.find<gui::WorksheetDialog>();
        QCOMPARE(worksheet->order().algorithm + ' ' + worksheet->order().rules.course, "ucs mit");
        QVERIFY(!worksheet->findChild<QComboBox*>("heuristic")->isEnabled());
        auto* preview = worksheet->findChild<gui::PagePreview*>();
        QTRY_VERIFY_WITH_TIMEOUT(!preview->busy(), 60'000);
        const QImage first = preview->page();
        QVERIFY(first.height() > first.width());

        worksheet->findChild<QComboBox*>("starts")->setCurrentIndex(2);
        QCOMPARE(worksheet->order().starts, Starts::OwnVaried);
        QTRY_VERIFY_WITH_TIMEOUT(!preview->busy(), 60'000);
        QVERIFY(preview->page().size() == first.size() && preview->page() != first);
    }

    void thePreviewSaysWhenThereAreTooFewExercises() {
        Driver app({.kind = "hanoi", .options = {{"rings", "1"}}});
        app.find<QAction>("worksheet")->trigger();
        const auto* preview = app.find<gui::PagePreview>();
        QTRY_VERIFY_WITH_TIMEOUT(!preview->busy(), 60'000);
        QVERIFY(!preview->page().isNull());
        VERIFY_SAYS(preview->accessibleDescription(), "exercises");
    }

    void aClickerDrivesThePresentation() {
        Driver app({"tiles", "283164705"});
        const double usual = QApplication::font().pointSizeF();
        app.press("F5");
        QVERIFY(app.window().isFullScreen());
        app.press("PgDown");
        app.settle();
        app.press("PgDown; PgDown; PgUp");
        QCOMPARE(app.state(), "2/0/3/1/8/4/7/6/5");
        openLesson(app, 0);
        app.press("PgDown; PgDown");
        QVERIFY(app.window().lesson().revealed() && app.window().lesson().stepsDone().empty());
        VERIFY_SAYS(app.find<gui::Notice>("lessonNotice")->remark().text, "The answer: 3");
        app.press("Escape");
        QVERIFY(!app.window().isFullScreen());
        QCOMPARE(QApplication::font().pointSizeF(), usual);
    }

    void everyViewGivesAPicture() {
        Driver app({"hanoi"});
        for (const char* view : {"play", "search", "space", "compare"}) {
            app.showView(view);
            app.settle();
            app.press(".; .");
            const auto copiesSomething = [&] {
                QApplication::clipboard()->clear();
                app.find<QAction>("copyPicture")->trigger();
                const QImage image = QApplication::clipboard()->image();
                return image.width() > 400 && !image.allGray();
            };
            QVERIFY2(QTest::qWaitFor(copiesSomething, 20'000), view);
        }
        const print::Figure strip =
            print::stripFigure(app.session().puzzle(), solve(*app.session().puzzle()).path);
        print::saveFigure(strip, app.folder() + "/strip.PDF");
        print::saveFigure(strip, app.folder() + "/strip.png");
        QVERIFY(readFile(app.folder() + "/strip.PDF").starts_with("%PDF"));
        QCOMPARE(QImage(app.folder() + "/strip.png").size(), (2 * strip.size).toSize());
        QVERIFY_THROWS_EXCEPTION(InputError, print::saveFigure(strip, app.folder() + "/strip.svg"));
        QVERIFY(!QFile::exists(app.folder() + "/strip.svg"));
    }
};

QTEST_MAIN(TeachingTest)
#include "teaching_test.moc"
