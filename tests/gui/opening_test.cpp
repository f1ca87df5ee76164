// File > Open reads a file for what it is, whichever puzzle is on show.

#include "driver.h"
#include "files/write_file.h"
#include "puzzles/catalog.h"
#include "session/launch.h"
#include "text/input_error.h"

#include <QMessageBox>

using namespace statewalk;
using testing::Driver;

namespace {

void openFile(Driver& user, const QByteArray& bytes, const QString& name = "file.txt") {
    const QString path = user.folder() + '/' + name;
    writeFile(path, bytes);
    user.window().files().open(path);
    QTRY_VERIFY_WITH_TIMEOUT(!user.window().files().reading(), 60'000);
}

QByteArray chainOfEdges(int count) {
    QByteArray text = "from,to,cost\n";
    for (int node = 0; node < count; ++node)
        text += 'n' + QByteArray::number(node) + ",n" + QByteArray::number(node + 1) + ",1\n";
    return text;
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aFileOpensAsItsOwnPuzzle() {
        const std::map<std::string, QByteArray> files{{"tiles", "2 8 3\n1 6 4\n7 0 5\n"},
                                                      {"hanoi", "[[1,3],[],[2]]\n"},
                                                      {"maze", "#####\n#S G#\n#####\n"},
                                                      {"graph", "S A 2\nA G 3\n"}};
        Driver user({"tiles"});
        for (const PuzzleKind& shown : catalog())
            for (const auto& [kind, bytes] : files) {
                user.session().open(makePuzzle({shown.name}));
                openFile(user, bytes);
                QVERIFY(!user.find<QMessageBox>());
                QCOMPARE(user.session().puzzle()->kindName(), kind);
            }
    }

    void aStartMayTakeItsSizeFromThePuzzleOnShow() {
        Driver user({.kind = "queens", .options = {{"size", "12"}}});
        openFile(user, "[12,10]\n");
        QCOMPARE(user.state(), "[12,10]");
    }

    void aFaultyFileGetsItsOwnMessage_data() {
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("empty") << "maze" << QByteArray() << "empty";
        QTest::newRow("blank") << "graph" << QByteArray(" \r\n") << "empty";
        QTest::newRow("oversized") << "tiles" << chainOfEdges(200'001) << "200,000 edges";
        QTest::newRow("spreadsheet")
            << "hanoi" << QByteArray("PK\3\4\24\0\6\0xl/workbook.xml", 23) << ".xlsx";
    }

    void aFaultyFileGetsItsOwnMessage() {
        QFETCH(QString, shown);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        Driver user({shown.toStdString()});
        const PuzzlePtr before = user.session().puzzle();
        openFile(user, bytes);
        QVERIFY(user.find<QMessageBox>());
        VERIFY_SAYS(user.find<QMessageBox>()->text(), words);
        VERIFY_SAYS(user.find<QMessageBox>()->text(), "file.txt");
        QCOMPARE(user.session().puzzle(), before);
    }

    void itSaysWhatItUnderstood() {
        Driver user({"tiles"});
        user.showView("search");
        openFile(user, "from,to,cost\nGare,Caf\xe9,1\nCaf\xe9,Parc,2\n", "town.csv");
        VERIFY_SAYS(user.remark(), "3 nodes and 2 two-way edges, from Gare to Parc");
        VERIFY_SAYS(user.remark(), "Windows-1252");
        user.paste("S -> A 1\nA -> G 1\nS -> G 5\n");
        VERIFY_SAYS(user.remark(), "3 nodes and 3 one-way edges");
    }

    void anEmptyFileOnTheCommandLineIsRefused() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("empty.txt"), "");
        for (const PuzzleKind& kind : catalog())
            QVERIFY_THROWS_EXCEPTION(InputError,
                                     Launch::read({"statewalk", QString::fromStdString(kind.name),
                                                   "--file", folder.filePath("empty.txt")}));
    }
};

QTEST_MAIN(OpeningTest)
#include "opening_test.moc"
