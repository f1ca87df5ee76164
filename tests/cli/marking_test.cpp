#include "cli/run_cli.h"
#include "files/read_file.h"
#include "files/saved_game.h"
#include "files/write_file.h"
#include "puzzles/catalog.h"
#include "text/csv_reader.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;
using testing::runCli;

namespace {

const std::string header = "pupil,puzzle,start,goal,moves\n";

QStringList column(const std::string& csv, const std::string& name) {
    CsvReader reader(csv, ',');
    const std::vector<std::string> names = reader.takeRow().cells;
    const auto index = static_cast<int>(std::ranges::find(names, name) - names.begin());
    QStringList cells;
    for (CsvRow row = reader.takeRow(); !row.cells.empty(); row = reader.takeRow())
        cells << QString::fromStdString(std::string(row.cell(index)));
    return cells;
}

std::string marked(const std::string& answers) {
    return runCli({"mark", "--file", "-"}, answers).out;
}

QString verdicts(const std::string& answers) {
    return column(marked(answers), "verdict").join(' ');
}

/// Types an answer at the end of each row of a form.
void fillIn(const QString& form, const QStringList& answers) {
    QStringList lines = QString::fromStdString(readFile(form)).split('\n', Qt::SkipEmptyParts);
    for (int row = 1; row < lines.size(); ++row)
        lines[row] += '"' + answers.at(row - 1) + '"';
    writeFile(form, lines.join('\n').toUtf8());
}

QStringList ordersIn(const testing::Result& worksheet) {
    QStringList orders;
    for (const QJsonValue exercise : worksheet.json()["exercises"].toArray())
        orders << exercise["order"].toVariant().toStringList().join(" -> ");
    return orders;
}

std::string markedFile(const QString& form) {
    return runCli({"mark", "--file", form.toStdString()}).out;
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT
private slots:
    void eachVerdictHasItsReason() {
        const std::string marks = marked(header + "A,tiles,283164705,,UULDR\n"
                                                  "B,tiles,283164705,,LRUULDR\n"
                                                  "C,tiles,283164705,,UU\n"
                                                  "D,tiles,283164705,,DDRUL\n"
                                                  "E,tiles,283164705,,sideways\n"
                                                  "F,chess,1,,up\n"
                                                  "G,tiles,213804765,,Impossible!\n"
                                                  "H,tiles,283164705,,impossible\n"
                                                  "I,tiles,283164705,,\n");
        QCOMPARE(
            column(marks, "verdict").join(' '),
            "shortest longer unsolved illegal unreadable unreadable shortest unsolved unsolved");
        const QStringList reasons = column(marks, "reason");
        QVERIFY(reasons[1].contains("shortest solution has 5 moves"));
        QVERIFY(reasons[3].contains("names where each tile slides"));
        QVERIFY(reasons[4].contains("sideways"));
        QVERIFY(reasons[5].contains("chess"));
    }

    void everyShortestSolutionIsAccepted() {
        QCOMPARE(verdicts(header + "A,tiles,0 3 / 2 1,,RDLURD\nB,tiles,0 3 / 2 1,,DRULDR\n"),
                 "shortest shortest");
    }

    void movesMayBeWordedAsTheWindowWordsThem() {
        QCOMPARE(verdicts(header + "A,tiles,123804765,123845760,\"Slide 4 left, slide 5 up.\"\n"
                                   "B,hanoi,1||,,Ring 1 to peg 2; Ring 1 to peg 3\n"
                                   "C,tiles,123804765,123845760,\"Slide 8 left, slide 5 up\"\n"),
                 "shortest longer unreadable");
    }

    void everySpreadsheetsCsvReadsTheSame() {
        const std::string clean = header + "Zoë,tiles,0/8/1/2/4/3/7/6/5,,\"right,down\"\n"
                                           "Bo,hanoi,\"[[1],[],[]]\",,\"move(1,3)\"\n";
        const std::string expected = marked(clean);
        QCOMPARE(column(expected, "verdict").join(' '), "unsolved shortest");
        const QString text = QString::fromStdString(clean);
        const std::string withSemicolons = "sep=;\nPupil;Puzzle;Start;Goal;Moves;;\n"
                                           "Zoë;Tiles;81243765;;right,down;;\n"
                                           "Bo;hanoi;[[1],[],[]];;move(1,3)";
        const std::string withTabs = "\tMoves\tName\tStart\tPuzzle\n"
                                     "\t\"right\ndown\"\tZoë\t081243765\ttiles\n"
                                     "\tA to C\tBo\t1||\thanoi\n";
        const std::vector<std::string> others{
            "\xef\xbb\xbf" + QString(text).replace("\n", "\r\n").toStdString(),
            text.toLatin1().toStdString(),
            "\xff\xfe" + std::string(reinterpret_cast<const char*>(text.utf16()), 2 * text.size()),
            QString(text).remove('"').toStdString(),
            "Homework 3\n\n" + clean + ",,,,\n# the end\n",
            withSemicolons,
            withTabs};
        for (const std::string& other : others)
            QCOMPARE(QString::fromStdString(marked(other)), QString::fromStdString(expected));
    }

    void aStrayQuotationMarkSpoilsNoOtherRow() {
        QCOMPARE(
            verdicts(
                header +
                "A,tiles,283164705,,\"UU\nB,tiles,283164705,,\"UULDR\"\nC,tiles,283164705,,\"U"),
            "unsolved shortest unsolved");
    }

    void noCellBecomesAFormulaOrAComment() {
        const std::string marks =
            marked(header + "=1+1,@x,-1,+2,=A1\n#N/A,tiles,283164705,,UULDR\n\x1b[2J,tiles,,,\n");
        QCOMPARE(column(marks, "pupil"), (QStringList{"'=1+1", "#N/A", "[2J"}));
        QCOMPARE(column(marks, "puzzle")[0] + column(marks, "start")[0] + column(marks, "goal")[0],
                 "'@x'-1'+2");
    }

    void aSheetWithoutItsColumnsIsRefused() {
        const auto result =
            runCli({"mark", "--file", "-"}, "pupil,puzzle,start\nA,tiles,283164705\n");
        QCOMPARE(result.exit, 2);
        QVERIFY(result.err.find("\"moves\" is missing") != std::string::npos);
        QCOMPARE(runCli({"mark", "--file", "-"}, "").exit, 2);
    }

    void aRowCannotNameAFileElsewhere() {
        QVERIFY(column(marked("pupil,puzzle,file,start,moves\nA,maze,../m.txt,,up\n"), "reason")[0]
                    .contains("same folder"));
    }

    void aFolderOfSavedGamesIsMarked() {
        const QTemporaryDir folder("class-XXXXXX");
        const PuzzlePtr puzzle = makePuzzle({"tiles", "283164705"});
        const std::vector<Move> moves = puzzle->readMoves("UULDR");
        saveGame({puzzle->setup(), moves, std::vector(5, true), 0, 2},
                 folder.filePath("ann.statewalk"));
        writeFile(folder.filePath("Bo.statewalk"), "{");
        saveGame({puzzle->setup(), moves, {true, false, false, false, false}, 5},
                 folder.filePath("cy.b"));
        writeFile(folder.filePath("notes.txt"), "");
        const std::string marks =
            runCli({"mark", "--file", QDir().relativeFilePath(folder.path()).toStdString()}).out;
        QCOMPARE(column(marks, "pupil").join(' '), "ann Bo cy.b");
        QCOMPARE(column(marks, "verdict").join(' '), "shortest unreadable unsolved");
        QVERIFY(column(marks, "reason")[0].endsWith("Hints taken: 2."));
        QVERIFY(column(marks, "reason")[2].contains("The computer made move 2"));
    }

    void aSavedRouteIsMarkedAsItWasPlayed() {
        const QTemporaryDir folder;
        const Setup setup{.kind = "graph",
                          .start = "a",
                          .goal = "c",
                          .source = "from,to,cost\na,b,1\nb,c,1\na,a,5\na,b c,1\n"};
        saveGame({setup, {1, 2}, std::vector(2, true), 2}, folder.filePath("direct.statewalk"));
        saveGame({setup, {0, 1, 2}, std::vector(3, true), 3}, folder.filePath("loop.statewalk"));
        const std::string marks = markedFile(folder.path());
        QCOMPARE(column(marks, "verdict").join(' '), "shortest longer");
        QCOMPARE(column(marks, "length").join(' '), "2 3");
    }

    void variantsOfAGraphAreSetFilledInAndMarked() {
        const QTemporaryDir folder;
        const QString form = folder.filePath("form.csv");
        const std::vector<std::string> command{"worksheet",
                                               "graph",
                                               "Timisoara",
                                               "--variants",
                                               "6",
                                               "--algorithm",
                                               "ucs,astar",
                                               "--course",
                                               "aima",
                                               "--answers",
                                               form.toStdString(),
                                               "--key",
                                               folder.filePath("key.pdf").toStdString(),
                                               "--json"};
        QCOMPARE(runCli(command).exit, 0);
        const QStringList files = QDir(folder.path()).entryList(QDir::Files);
        QCOMPARE(files.size(), 8);                       // the key, the form and six maps
        QStringList answers = ordersIn(runCli(command)); // an empty form may be replaced
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), files);
        QCOMPARE(answers.size(), 12);
        QCOMPARE(
            (QSet{answers[0], answers[2], answers[4], answers[6], answers[8], answers[10]}.size()),
            6);

        answers[0] = answers[2]; // copied from a neighbour
        answers[3] = "Timisoara Bucharest";
        fillIn(form, answers);
        const std::string marks = markedFile(form);
        QCOMPARE(column(marks, "verdict").join(' '),
                 "wrong right right wrong" + QString(" right").repeated(8));
        QCOMPARE(column(marks, "first_wrong")[3], "2");
        QCOMPARE(runCli(command).exit, 2); // typed answers are never replaced
        QCOMPARE(markedFile(form), marks);
    }

    void aFormIsMarkedUnderTheSwitchesOfItsSheet() {
        const QTemporaryDir folder;
        const auto make = [&](const QString& form, std::vector<std::string> words) {
            words.insert(words.begin(),
                         {"worksheet", "graph", "--file", "-", "--algorithm", "bfs", "--json",
                          "--answers", folder.filePath(form).toStdString()});
            return ordersIn(runCli(words, "from,to,cost\nS,B,2\nS,A,1\nA,C,2\nB,C,4\nC,G,3\n"));
        };
        const QStringList berkeley = make("berkeley.csv", {"--course", "cs188"});
        QCOMPARE(berkeley, QStringList{"S -> A -> B -> C -> G"});
        const QStringList own = make("own.csv", {"S", "--pupils", "2", "--search", "path"});
        QCOMPARE(own[0], "S -> B -> A -> C -> C -> A -> G");
        fillIn(folder.filePath("own.csv"), {own[0], berkeley[0]});
        const std::string marks = markedFile(folder.filePath("own.csv"));
        QCOMPARE(column(marks, "verdict").join(' '), "right wrong");
        QCOMPARE(column(marks, "right_under")[1], "course cs188");
    }

    void theKeyToEveryPuzzlesTraceEarnsFullMarks() {
        const QTemporaryDir folder;
        for (const PuzzleKind& kind : catalog())
            for (const std::string starts : {"--own-start", "--depth=3"}) {
                const QString form = folder.filePath(QString::fromStdString(kind.name + starts));
                const auto sheet =
                    runCli({"worksheet", kind.name, starts, "--kind", "trace", "--json",
                            "--algorithm", "ids,astar", "--answers", form.toStdString()});
                QVERIFY2(sheet.exit == 0, sheet.err.c_str());
                fillIn(form, ordersIn(sheet));
                const std::string marks = markedFile(form);
                QVERIFY2(column(marks, "verdict").count("right") == ordersIn(sheet).size(),
                         marks.c_str());
            }
    }

    void aVariantWithOneTableFitsOnePage() {
        const QTemporaryDir folder;
        QFile map(folder.filePath("map.txt"));
        QVERIFY(map.open(QIODevice::WriteOnly));
        map.write("S A 9\nS B 4\nA C 9\nB C 8\nC D 7\nC E 9\nD E 7\nD F 9\nE F 8\nE G 5\nF G 9\n");
        map.close();
        const QString sheet = folder.filePath("sheet.pdf");
        const auto result =
            runCli({"worksheet", "graph", "--file", map.fileName().toStdString(), "--course",
                    "cs188", "--variants", "10", "--output", sheet.toStdString()});
        QVERIFY2(result.exit == 0, result.err.c_str());
        QCOMPARE(QByteArray::fromStdString(readFile(sheet)).count("/Type /Page\n"), 10);
    }

    void aWorksheetHasAPageForEachPupil() {
        const QTemporaryDir folder;
        const std::string sheet = folder.filePath("sheet.pdf").toStdString();
        const std::string key = folder.filePath("key.pdf").toStdString();
        const auto result =
            runCli({"worksheet", "tiles", "--pupils", "3", "--paper", "Letter", "--kind",
                    "shortest,solvable,h", "--output", sheet, "--key", key, "--json"});
        QCOMPARE(result.json()["starts"].toArray().size(), 12);
        const QByteArray pdf = QByteArray::fromStdString(readFile(folder.filePath("sheet.pdf")));
        QCOMPARE(pdf.count("/Type /Page\n"), 3);
        QVERIFY(pdf.contains("/MediaBox [0 0 612"));
        QVERIFY(readFile(folder.filePath("key.pdf")).starts_with("%PDF"));
        QCOMPARE(runCli({"worksheet", "tiles", "--output", sheet, "--key", sheet}).exit, 2);
    }
};

QTEST_APPLESS_MAIN(MarkingTest)
#include "marking_test.moc"
