// File > Open reads a file for what it is, whichever puzzle is on show.

#include "driver.h"
#include "files/write_file.h"
#include "gui/edit/opening_dialog.h"
#include "gui/widgets/notice.h"
#include "puzzles/catalog.h"
#include "session/launch.h"
#include "text/input_error.h"

#include <QComboBox>
#include <QMessageBox>
#include <QRadioButton>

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
                                                      {"graph", "S -> A 2\nA -> G 3\n"}};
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
        user.find<gui::OpeningDialog>()->accept();
        user.window().activateWindow(); // as a window manager would
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        VERIFY_SAYS(user.remark(), "3 nodes and 2 two-way edges, from Gare to Parc");
        VERIFY_SAYS(user.remark(), "Windows-1252");
        user.paste("S -> A 1\nA -> G 1\nS -> G 5\n");
        VERIFY_SAYS(user.remark(), "3 nodes and 3 one-way edges");
    }

    void aDoubtfulGraphIsShownBeforeItOpens() {
        Driver user({"hanoi"});
        openFile(user, "Dock Mill 4\nMill Barn 2\nTower Barn 3\n");
        auto* dialog = user.find<gui::OpeningDialog>();
        QVERIFY(dialog && dialog->isVisible());
        QCOMPARE(user.session().puzzle()->kindName(), "hanoi");
        const gui::Remark& said = dialog->findChild<gui::Notice*>()->remark();
        VERIFY_SAYS(said.text, "4 nodes and 3 two-way edges, from Dock to Tower");

        dialog->findChildren<QRadioButton*>().at(1)->click();
        VERIFY_SAYS(said.text, "3 one-way edges");
        VERIFY_SAYS(said.text, "No route leads from Dock to Tower");
        QTest::keyClicks(dialog->findChild<QComboBox*>("goal"), "b");
        QTest::keyClicks(dialog->findChild<QComboBox*>("start"), "m");
        QTest::keyClick(dialog, Qt::Key_Return);
        VERIFY_SAYS(user.remark(), "4 nodes and 3 one-way edges, from Mill to Barn");
    }

    void cancellingLeavesThePuzzleOnShow() {
        Driver user({"tiles"});
        const PuzzlePtr before = user.session().puzzle();
        user.paste("A B 1\nB C 2\n");
        QTest::keyClick(user.find<gui::OpeningDialog>(), Qt::Key_Escape);
        QCOMPARE(user.session().puzzle(), before);
    }

    void aGraphThatSaysEverythingOpensAtOnce() {
        Driver user({"tiles"});
        for (const Example& example : findKind("graph").examples) {
            const Setup own = makePuzzle(example.setup)->setup();
            openFile(user, QByteArray::fromStdString(own.source));
            QVERIFY(!user.find<gui::OpeningDialog>());
            QCOMPARE(user.session().puzzle()->setup().source, own.source);
        }
    }

    void aGraphCanBePastedOverAnyPuzzle() {
        for (const PuzzleKind& kind : catalog())
            for (const char* text :
                 {"g = {'A': {'G': 3}, 'S': {'A': 2, 'B': 1}}", "A: G (3)\nS: A (2), B (1)",
                  "digraph { A -> G [label=3]; S -> A [label=2]; S -> B [label=1] }",
                  "A-G 3\nS-A 2\nS-B 1", ",A,G,S,B\nA,0,3,0,0\nG,0,0,0,0\nS,2,0,0,1\nB,0,0,0,0"}) {
                const Opening opening = openingOfPaste(*makePuzzle({kind.name}), text);
                const QString summary = QString::fromStdString(opening.puzzle()->summary());
                VERIFY_SAYS(summary, "edges, from S to G");
                QCOMPARE(opening.readings.size(), 2);
            }
    }

    void aLongPasteIsReadInTheBackground() {
        Driver user({"tiles"});
        user.paste(chainOfEdges(1'000));
        QTRY_VERIFY_WITH_TIMEOUT(user.find<gui::OpeningDialog>(), 60'000);
        user.find<gui::OpeningDialog>()->accept();
        QCOMPARE(user.session().puzzle()->stateCount(), 1'001);
    }

    void aMistypedBoardIsNotPastedAsAGraph() {
        Driver user({"tiles"});
        user.paste("1 2 3\n4 5 6\n7 8 8");
        QVERIFY(!user.find<gui::OpeningDialog>());
        VERIFY_SAYS(user.remark(), "8 appears twice");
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
