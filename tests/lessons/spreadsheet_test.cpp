#include "files/cell_guard.h"
#include "files/csv.h"
#include "files/read_file.h"
#include "lessons/marking/hand_in.h"
#include "lessons/marking/marks.h"
#include "lessons/worksheet/answer_form.h"
#include "puzzles/catalog.h"
#include "text/strings.h"

#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;

namespace {

constexpr int verdictColumn = 2;
constexpr int reasonColumn = 5;
const std::string header = "pupil,puzzle,file,start,goal,moves\n";

QString cellsIn(const Table& marks, int column) {
    return QString::fromStdString(
        join(marks.rows, "|", [&](const std::vector<Cell>& row) { return row[column].text; }));
}

QString notesOn(const Table& marks) {
    return QString::fromStdString(join(marks.notes, " "));
}

} // namespace

class SpreadsheetTest : public QObject {
    Q_OBJECT
    const QTemporaryDir folder_;

    [[nodiscard]] Table marksFor(const std::string& answers) const {
        return mark(readAnswerSheet(answers, folder_.path()));
    }

private slots:
    void initTestCase() {
        writeFile(folder_.filePath("m.txt"), "S.G\n");
        writeFile(folder_.filePath("-g.csv"),
                  "from,to,cost\n+A,-B,1\n-B,G,1\n\"a;b\",G,1\n7,G,1\n007,G,1\n");
    }

    void textThatWouldNotStayTextIsKnown() {
        for (const char* text : {"007", "1-2", "(14,20)", "1.10", "1e5", "March 3", "3. Okt",
                                 "TRUE", "50%", "1/2/3", "3 pm", "1234567890123456"})
            QVERIFY2(mayTurnIntoNumber(text), text);
        for (const char* text : {"", "7", "Arad", "E5", "Variant 1", "Mark 2", "3x3", "[2,4]",
                                 "1/2/3/0", "1 2 3 / 4 5 0", "move(1,3)", "'007'"})
            QVERIFY2(!mayTurnIntoNumber(text), text);
    }

    void aFormInOneColumnIsRead_data() {
        QTest::addColumn<QString>("sheet");
        const QString head = "pupil,puzzle,file,start,goal,moves";
        const QString quoted = "\"Ann,maze,m.txt,\"\"(1,1)\"\",\"\"(1,3)\"\",";
        const QString plain = "Ann,maze,m.txt,row 1 column 1,,";
        const auto add = [](const char* name, const QString& sheet) {
            QTest::newRow(name) << sheet;
        };
        add("at the end", head + "\r\n" + quoted + "right,right\"\r\n");
        add("over two lines", head + "\n" + quoted + "right\nright\"\n");
        add("beside", head + ";\n" + quoted + "\";right,right\n;\n");
        add("beside, unquoted", head + ";\n" + plain + ";\"right;\nright\"\n");
        add("beside, under a plain header", head + "\n" + quoted + "\";RR\n");
        add("a move in each cell", head + ";;\n" + plain + ";right;right\n");
        add("saved with commas", '"' + head + "\",\n" + quoted + "\",\"right,right\"\n");
        add("saved with tabs", head + "\t\n" + quoted + "\"\tRR\n");
        add("with columns of its own",
            "Name;" + head + ";Answer;Remark\nAnn;Variant 1,maze,m.txt,,,;RR;good\n");
        add("with a row in columns", head + ";;;;;\nAnn;maze;m.txt;;;RR\n");
        add("with a semicolon in a name", head + ";;\n\"Ann,graph,-g.csv,\"\"a\";\"b\"\",G,\";G\n");
    }

    void aFormInOneColumnIsRead() {
        QFETCH(QString, sheet);
        const Table marks = marksFor(sheet.toStdString());
        QCOMPARE(cellsIn(marks, 0) + ' ' + cellsIn(marks, verdictColumn), "Ann Shortest");
    }

    void anEmptyMapIsNotTakenForTheBuiltInOne() {
        writeFile(folder_.filePath("empty.csv"), "");
        const Table marks = marksFor(header + "Ann,graph,empty.csv,Arad,Sibiu,Sibiu\n");
        QCOMPARE(cellsIn(marks, verdictColumn), "Unreadable");
        QVERIFY(cellsIn(marks, reasonColumn).contains("is empty"));
    }

    void twoAnswersInOneRowAreRefused() {
        const Table marks = marksFor("pupil,puzzle,file,start,moves;\nAnn,maze,m.txt,,R;RR\n");
        QVERIFY(cellsIn(marks, reasonColumn).contains("two answers"));
    }

    void aQuotedLineBreakStaysInItsCell() {
        const Table marks = marksFor("pupil,\"Teacher's\nremark\",puzzle,file,start,moves\n"
                                     "\"Ann\nLee\",,maze,m.txt,,RR\n"
                                     "Bo,\"slow,\nbut right\",maze,m.txt,,\"R\nR\"\n");
        QCOMPARE(cellsIn(marks, 0), "Ann Lee|Bo");
        QCOMPARE(cellsIn(marks, verdictColumn), "Shortest|Shortest");
        QCOMPARE(marks.notes.size(), 1U);
        QVERIFY(notesOn(marksFor(header + "A,maze,m.txt,,,\"RR\nB,maze,m.txt,,,RR\"\n"))
                    .contains("Line 2 has a cell in quotation marks"));
    }

    void aGuardIsNoPartOfAName() {
        const Table marks = marksFor(header + "A,graph,'-g.csv,'+A,'-B,'-B\n"
                                              "B,graph,'-g.csv,'+A',G,\"'-B', G\"\n");
        QCOMPARE(cellsIn(marks, verdictColumn), "Shortest|Shortest");
    }

    void aFormHoldsNoStateThatWouldChange() {
        const Setup graph{.kind = "graph",
                          .goal = "G",
                          .source = "from,to,cost\n007,G,1\n1-2,G,1\n+A,G,1\n=B,G,1\n"};
        const QString path = folder_.filePath("form.csv");
        for (const Setup& setup : {graph, Setup{"maze"}}) {
            const Worksheet sheet =
                makeWorksheet({.puzzle = makePuzzle(setup), .depth = 1, .anyDepth = true});
            saveAnswerForm(sheet, path);
            const std::vector<Submission> answers = readSubmissions(path);
            const Table marks = mark(answers);
            QCOMPARE(answers.size(), 4U);
            for (std::size_t i = 0; i < answers.size(); ++i) {
                const std::string& cell = answers[i].setup.start;
                QVERIFY2(!mayTurnIntoNumber(cell) && !looksLikeFormula(cell), cell.c_str());
                const Puzzle& puzzle = *sheet.variants[0][i].puzzle;
                QCOMPARE(marks.rows[i][7].text, puzzle.writeState(puzzle.start()));
            }
        }
    }

    void aMazeCellThatBecameANumberIsRefused() {
        for (const std::string cell : {"\"-1,1\"", "-1.1", "-11", "'-1.10"})
            QVERIFY(cellsIn(marksFor(header + say("A,maze,m.txt,%1,,RR\n", cell)), reasonColumn)
                        .startsWith("A spreadsheet has turned"));
    }

    void theTeacherHearsOfWhatMayHaveChanged() {
        QVERIFY(
            notesOn(marksFor(header + "A,graph,-g.csv,7,G,G\n")).contains("\"007\" into \"7\""));
        QVERIFY(notesOn(marksFor(header + "A,hanoi,,1||,,03. Jan\n")).contains("a date: 1."));
        QVERIFY(notesOn(marksFor(header + "Zo\xeb,maze,m.txt,,,RR\n")).contains("Windows-1252"));
    }

    void savedMarksGuardWhatPrintedOnesDoNot() {
        const Table marks = marksFor(header + "007,maze,m.txt,,,RR\n");
        QVERIFY(writeCsv(marks).ends_with("maze,\"(1,1)\",\"(1,3)\"\n"));
        QVERIFY(csvForSpreadsheets(marks).endsWith("maze,\"'(1,1)\",\"'(1,3)\"\n"));
        QVERIFY(csvForSpreadsheets(marks).contains("\n'007,"));
    }
};

QTEST_GUILESS_MAIN(SpreadsheetTest)
#include "spreadsheet_test.moc"
