#include "files/read_file.h"
#include "files/saved_game.h"
#include "files/site_settings.h"
#include "files/write_file.h"
#include "puzzles/catalog.h"
#include "search/solve.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;

class SiteSettingsTest : public QObject {
    Q_OBJECT

    SiteSettings read(const QByteArray& bytes) {
        writeFile(folder_.filePath("statewalk.ini"), bytes);
        return readSiteSettings(folder_.filePath("statewalk.ini"));
    }

    QTemporaryDir folder_;

private slots:
    void readsWhatNotepadSaves() {
        const QString text =
            "[Statewalk]\r\n; for the test\r\nPuzzle = hanoi --rings 4\r\nGOAL: Blank last\r\n"
            "materials = “Année 9, room #2”\r\nsolve=OFF  # until Friday\r\n#hint = off\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const SiteSettings settings =
                read(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text));
            QCOMPARE(settings.opening, QStringList({"hanoi", "--rings", "4"}));
            QCOMPARE(settings.goal, "blank-last");
            QCOMPARE(settings.materials, folder_.filePath("Année 9, room #2"));
            QVERIFY(!settings.solve && settings.hint && settings.faults.empty());
        }
    }

    void setsTheCourseAndItsSwitches() {
        const SiteSettings settings =
            read("Course = A-level\nalgorithm = Dijkstra\ntie-break = alphabetical\nsearch = no\n");
        QCOMPARE(settings.search.rules.course, "a-level");
        QCOMPARE(settings.search.algorithm, "dijkstra");
        QCOMPARE(settings.search.rules.tieBreak, TieBreak::Alphabetical);
        QCOMPARE(settings.faults.size(), 1);
        QVERIFY(settings.faults[0].starts_with("Line 4 of"));
    }

    void keepsBackslashesAndSpacesInPaths() {
        QVERIFY(QDir::fromNativeSeparators(read(R"(materials = \\server\new\tasks)").materials)
                    .replace('\\', '/')
                    .endsWith("//server/new/tasks"));
        QCOMPARE(read("puzzle = week 1.statewalk").opening,
                 QStringList(folder_.filePath("week 1.statewalk")));
    }

    void pathsMayHoldVariables() {
        qputenv("STATEWALK_TEST_ROOM", "room 2");
        QCOMPARE(read("materials = %STATEWALK_TEST_ROOM%/%not_set%").materials,
                 folder_.filePath("room 2/%not_set%"));
    }

    void aShareThatIsDownLeavesTheLocalFileInForce() {
        const QString lost = folder_.filePath("lost.ini");
        qputenv("STATEWALK_SETTINGS", lost.toLocal8Bit());
        QFile local(QCoreApplication::applicationDirPath() + "/statewalk.ini.txt");
        writeFile(local.fileName(), "");
        const QString found = findSiteSettings();
        local.remove();
        QCOMPARE(found, local.fileName());
    }

    void namesEachFaultyLineAndUsesTheRest() {
        const SiteSettings settings =
            read("solve = of\nhint = off\ncolour = red\ngoal = top\nsolve\n");
        QVERIFY(settings.solve && !settings.hint);
        QCOMPARE(settings.faults.size(), 4);
        QVERIFY(settings.faults[0].starts_with("Line 1 of") &&
                settings.faults[0].ends_with("not \"of\"."));
        QVERIFY(settings.faults[3].starts_with("Line 5 of"));
        QCOMPARE(readSiteSettings(folder_.filePath("lost.ini")).faults.size(), 1);
    }

    void theShippedExamplesOpen() {
        const QDir examples(STATEWALK_SOURCE_DIR "/examples");
        const QStringList files = examples.entryList(QDir::Files);
        QVERIFY(files.size() > 3);
        for (const QString& name : files) {
            const QString path = examples.filePath(name);
            const Setup setup = name.endsWith(".statewalk")
                                    ? loadGame(path).setup
                                    : Setup{.kind = name.section('-', 0, 0).toStdString(),
                                            .source = readFile(path)};
            QVERIFY2(solve(*makePuzzle(setup)).path.length() > 2, qPrintable(name));
        }
        QString sample = QString::fromStdString(
            readFile(STATEWALK_SOURCE_DIR "/packaging/statewalk.ini.sample"));
        const SiteSettings settings = read(sample.replace("\n;", "\n").toUtf8());
        QVERIFY(settings.faults.empty() && !settings.solve && !settings.hint);
    }
};

QTEST_GUILESS_MAIN(SiteSettingsTest)
#include "site_settings_test.moc"
