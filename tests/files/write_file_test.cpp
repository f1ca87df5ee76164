#include "files/read_file.h"
#include "files/write_file.h"
#include "support/size_limit.h"
#include "text/input_error.h"

#include <QTemporaryDir>
#include <QTest>

#include <ostream>

using namespace statewalk;

namespace {

QString complaintOf(const std::function<void()>& write) {
    try {
        write();
    } catch (const InputError& error) {
        return error.what();
    }
    return "nothing was refused";
}

QString namesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).join(' ');
}

} // namespace

class WriteFileTest : public QObject {
    Q_OBJECT
private slots:
    void aFullDiskKeepsTheOldFileAndSaysWhy() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("game");
        writeFile(path, "old");
        for (const int size : {10, 100'000}) { // within Qt's buffer, and beyond it
            const QByteArray bytes(size, 'x');
            const std::vector<std::function<void()>> ways{
                [&] { writeFile(path, bytes); },
                [&] { streamToFile(path, [&](std::ostream& out) { out << bytes.data(); }); },
                [&] {
                    writeFiles({{path, "new"}, { folder.filePath("game 2"), bytes }});
                }};
            for (const auto& write : ways) {
                const QString complaint = complaintOf([&] {
                    const testing::SizeLimit limit(5);
                    write();
                });
                QVERIFY2(complaint.contains("game") && complaint.contains("File too large"),
                         qPrintable(complaint));
                QCOMPARE(readFile(path), "old");
                QCOMPARE(namesIn(folder), "game");
            }
        }
#else
        QSKIP("Only Unix can limit the size of files.");
#endif
    }

    void severalFilesAreWrittenAllOrNone() {
        const QTemporaryDir folder;
        const QString old = folder.filePath("a");
        const QString fresh = folder.filePath("b");
        writeFile(old, "old");
        // On Linux, too long a name fails only when the other files are already in place.
        for (const QString& bad : {QString("missing/c"), QString(300, 'c'), QString(".")}) {
            QVERIFY_THROWS_EXCEPTION(
                InputError, writeFiles({{old, "1"}, {fresh, "2"}, {folder.filePath(bad), "3"}}));
            QCOMPARE(readFile(old), "old");
            QCOMPARE(namesIn(folder), "a");
        }
        writeFiles({{old, "1"}, {fresh, "2"}});
        QCOMPARE(readFile(old) + readFile(fresh), "12");
        QCOMPARE(namesIn(folder), "a b");
    }

    void aLinkLeadsToItsFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        const QString link = folder.filePath("link");
        writeFile(path, "old");
        QVERIFY(QFile::link(path, link));
        QVERIFY(isSameFile(path, link) && !isSameFile(path, folder.filePath("b")));
        QVERIFY(isSameFile(folder.filePath("b"), folder.filePath("./b")));
        writeFiles({{link, "new"}, {folder.filePath("b"), ""}});
        QCOMPARE(readFile(path), "new");
        QVERIFY(QFileInfo(link).isSymLink());
#else
        QSKIP("Links on Windows are shortcuts.");
#endif
    }
};

QTEST_GUILESS_MAIN(WriteFileTest)
#include "write_file_test.moc"
