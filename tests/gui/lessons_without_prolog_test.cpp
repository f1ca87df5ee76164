#include "driver.h"
#include "files/write_file.h"
#include "gui/teach/lesson_run.h"
#include "gui/teach/lesson_shelf.h"
#include "lessons/guided/built_in.h"

#include <QSignalSpy>

using namespace statewalk;

/// It is a program of its own, since puzzles that Prolog has made are remembered.
class LessonsWithoutPrologTest : public QObject {
    Q_OBJECT
private slots:
    void theListDoesNotStartProlog() {
        if (QSysInfo::kernelType() != "linux") QSKIP("The stand-in for Prolog is a shell script.");
        const QTemporaryDir folder;
        const QString engine = folder.filePath("swipl");
        writeFile(engine, "#!/bin/sh\ntouch \"$0.started\"\n");
        QVERIFY(QFile::setPermissions(engine, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("STATEWALK_SWIPL", engine.toUtf8());
        const auto covers = gui::coversOf(builtInLessons(), {});
        QCOMPARE(covers.size(), 9U);
        VERIFY_SAYS(covers[7].prolog, "start(");
        QVERIFY(!QFile::exists(engine + ".started"));
    }

    void onlyTheLessonsOnPrologNeedIt() {
        qputenv("STATEWALK_SWIPL", "/nonexistent");
        testing::Driver app({"tiles"});
        gui::LessonRun& run = app.window().lesson();
        run.disconnect(SIGNAL(failed(QString))); // or a dialog would open
        const QSignalSpy failures(&run, &gui::LessonRun::failed);
        for (const QString& path : builtInLessons()) {
            run.open(path);
            QTRY_VERIFY_WITH_TIMEOUT(!run.opening(), 60'000);
        }
        QCOMPARE(run.path(), builtInLessons().at(6));
        QCOMPARE(failures.size(), 2);
        for (const QVariantList& failure : failures) {
            VERIFY_SAYS(failure[0].toString(), "install the package");
            QVERIFY(!failure[0].toString().contains("Line"));
        }
    }
};

QTEST_MAIN(LessonsWithoutPrologTest)
#include "lessons_without_prolog_test.moc"
