#include "run_cli.h"

#include <QFile>
#include <QTest>

using namespace statewalk;
using testing::Result;
using testing::runCli;

namespace {

using Words = std::vector<std::string>;

bool says(const Result& result, std::string_view words) {
    return result.err.find(words) != std::string::npos;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void whatWasUnderstoodGoesToStandardError() {
        for (const char* command : {"solve", "show", "moves", "states", "trace", "graph"}) {
            const Result result = runCli({command, "graph", "--file=-"}, "S A\nA G");
            QCOMPARE(result.err, "3 nodes and 2 two-way edges, from S to G.\n");
            QVERIFY(result.out.find("two-way edges") == std::string::npos);
        }
        QCOMPARE(runCli({"solve", "maze", "--file=-"}, "S.\n.G").err,
                 "2 rows and 2 columns, from row 1, column 1 to row 2, column 2.\n");
        QCOMPARE(runCli({"solve", "graph"}).err, "");
    }

    void textThatIsNotUnicodeIsPointedOut() {
        const std::vector<std::pair<Words, std::string>> runs{
            {{"solve", "graph", "--file=-"}, "Gare Parc"},
            {{"solve", "tiles", "--file=-"}, "081243765"},
            {{"solve", "tiles", "--batch=-"}, "081243765"},
            {{"solve", "graph", "--estimates=-"}, "Arad 3"},
            {{"check", "graph", "--goal=Sibiu", "--moves-file=-"}, "Sibiu"}};
        for (const auto& [words, text] : runs) {
            const Result old = runCli(words, text + "\n# caf\xe9");
            QCOMPARE(old.exit, 0);
            QVERIFY(says(old, "Windows-1252") && says(old, "UTF-8"));
            QVERIFY(!says(runCli(words, text + "\n# café"), "Windows-1252"));

            const Result workbook = runCli(words, "PK\x03\x04\xe9");
            QCOMPARE(workbook.exit, 2);
            QVERIFY(says(workbook, ".xlsx") && !says(workbook, "Windows-1252"));
        }
    }

    void anExportReadsBack() {
        for (const char* format : {"dot", "json"})
            for (const char* graph :
                 {"1 -> 2\n2 -> 7\nstart: 2\ngoal: 1",
                  "a \"b: 5\" 2.5\n\"b: 5\" c&d\\n 0\ngoal: a\nstart: c&d\\n"}) {
                const std::string exported =
                    runCli({"graph", "graph", "--file=-", "--format", format}, graph).out;
                for (const char* command : {"moves", "solve"}) {
                    const Result again = runCli({command, "graph", "--file=-"}, exported);
                    QVERIFY2(again.exit < 2, again.err.c_str());
                    QCOMPARE(again.out, runCli({command, "graph", "--file=-"}, graph).out);
                }
            }
        const std::string towers = runCli({"graph", "hanoi", "--format=dot"}).out;
        QCOMPARE(runCli({"solve", "graph", "--file=-", "--json"}, towers).json()["cost"], 7);
    }

    void everySampleIsReadRightlyOrMayBeRefused() {
        const QString folder = QStringLiteral(STATEWALK_SOURCE_DIR "/../shared/cases/");
        QFile index(folder + "index.tsv");
        if (!index.open(QIODevice::ReadOnly)) QSKIP("../shared/cases is not there");
        const QStringList rows = QString(index.readAll()).split('\n', Qt::SkipEmptyParts).sliced(1);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows) {
            const QStringList cells = row.split('\t'); // file, command, cost and must
            Words words;
            for (const QString& word : cells[1].split(' '))
                words.push_back(word.toStdString());
            words.insert(words.end(), {"--json", "--file", (folder + cells[0]).toStdString()});
            const Result result = runCli(words);
            const bool refused = result.exit == 2 && result.out.empty() && !result.err.empty();
            const bool right = cells[2] == "unreachable"
                                   ? result.exit == 1
                                   : result.json()["cost"] == cells[2].toDouble();
            const bool mayRefuse = cells[3].trimmed() != "read" || cells[0].endsWith(".pl");
            QVERIFY2(right || (refused && mayRefuse), qPrintable(row));
        }
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
