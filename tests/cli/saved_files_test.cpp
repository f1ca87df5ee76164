#include "cli/run_cli.h"
#include "files/read_file.h"
#include "files/write_file.h"
#include "support/size_limit.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <map>

using namespace statewalk;
using testing::runCli;

namespace {

const std::string byteOrderMark = "\xef\xbb\xbf";

const std::vector<std::vector<std::string>> commandsThatPrint{
    {"solve", "tiles", "--batch", "boards.txt"},
    {"solve", "tiles", "213804765"},
    {"check", "hanoi", "--moves", "1-3"},
    {"show", "hanoi"},
    {"states", "hanoi", "--rings", "7"},
    {"moves", "hanoi"},
    {"trace", "hanoi", "--rings", "5", "--algorithm", "bfs"}};

std::map<QString, std::string> filesHere() {
    std::map<QString, std::string> files;
    for (const QString& name : QDir().entryList(QDir::Files))
        files[name] = readFile(name);
    return files;
}

testing::Result makeSheet(const std::string& puzzle, const std::string& seed = "1",
                          const std::string& key = "key.pdf") {
    return runCli({"worksheet", puzzle, "--seed", seed, "--output", "sheet.pdf", "--key", key,
                   "--answers", "form.csv"});
}

bool mentions(const std::string& text, const char* words) {
    return text.find(words) != std::string::npos;
}

} // namespace

/// Each test runs in an empty folder of its own.
class SavedFilesTest : public QObject {
    Q_OBJECT
    const QString home_ = QDir::currentPath();
    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { QVERIFY(QDir::setCurrent(folder_.emplace().path())); }
    void cleanup() { QDir::setCurrent(home_); }

    void nothingTypedIntoAFormIsLost() {
        QCOMPARE(makeSheet("hanoi").exit, 0);
        const QByteArray empty = QByteArray::fromStdString(readFile("form.csv"));
        const auto changed = [&](const char* before, const char* after) {
            return QByteArray(empty).replace(before, after);
        };
        for (const QByteArray& typed :
             {empty.chopped(1) + "1-3\n", empty.chopped(1) + ";1-3\n", changed("Variant 1", "Ann"),
              changed("moves", "moves,remarks"), empty + "# Bo was ill\n",
              QByteArray("PK\3\4 a workbook")}) {
            writeFile("form.csv", typed);
            const auto before = filesHere();
            const auto result = makeSheet("hanoi", "2");
            QCOMPARE(result.exit, 2);
            QVERIFY(mentions(result.err, "form.csv"));
            QVERIFY(filesHere() == before);
        }
        writeFile("form.csv", empty.chopped(1) + "1-3\n");
        QCOMPARE(runCli({"worksheet", "hanoi", "--output", "form.csv"}).exit, 2);
    }

    void anUntouchedFormIsReplacedButNeverAMap() {
        writeFile("form.csv", "\xef\xbb\xbfpupil,exercise,puzzle,diagonal,file,start,goal,moves\n"
                              "Variant 1,1,maze,no,form-map.txt,\"(1,1)\",\"(1,3)\",\n");
        writeFile("form-map.txt", "S.G\n");
        QCOMPARE(makeSheet("maze").exit, 0);
        QVERIFY(mentions(readFile("form.csv"), "form-map-2.txt"));
        const std::string map = readFile("form-map-2.txt");
        QCOMPARE(makeSheet("maze").exit, 0);
        QVERIFY(!QFile::exists("form-map-3.txt"));
        QCOMPARE(makeSheet("maze", "2").exit, 0);
        QVERIFY(mentions(readFile("form.csv"), "form-map-3.txt"));
        QCOMPARE(readFile("form-map.txt") + readFile("form-map-2.txt"), "S.G\n" + map);
        QVERIFY(mentions(runCli({"mark", "--file", "form.csv"}).err, "unsolved: 4"));
    }

    void aWorksheetIsSavedWholeOrNotAtAll() {
        QCOMPARE(makeSheet("maze", "1", "missing/key.pdf").exit, 2);
        QVERIFY(filesHere().empty());
#ifdef Q_OS_UNIX
        QCOMPARE(makeSheet("maze").exit, 0);
        const auto before = filesHere();
        const auto result = [] {
            const testing::SizeLimit roomForFormAndMap(2000);
            return makeSheet("maze", "2");
        }();
        QCOMPARE(result.exit, 2);
        QVERIFY(mentions(result.err, "File too large"));
        QVERIFY(filesHere() == before);
#endif
    }

    void aWorksheetNeedsNoSettings() {
        writeFile("small.csv", "from,to,cost\nS,A,1\nA,G,1\n");
        for (const char* puzzle : {"tiles", "hanoi", "queens", "maze", "graph"})
            QCOMPARE(runCli({"worksheet", puzzle, "--json"}).json()["starts"].toArray().size(), 4);
        const auto small = runCli({"worksheet", "graph", "--file", "small.csv", "--json"});
        QCOMPARE(small.json()["starts"].toArray(), QJsonArray{"S"});
        QVERIFY(mentions(small.err, "1 of the usual 4"));
        QCOMPARE(runCli({"worksheet", "graph", "--depth", "6", "--json"}).exit, 2);
    }

    void outputSavesWhatWouldBePrinted() {
        writeFile("boards.txt", "283164705\n12\n213804765\n");
        for (std::vector<std::string> words : commandsThatPrint) {
            const auto printed = runCli(words);
            words.insert(words.end(), {"--output", "out"});
            const auto saved = runCli(words);
            QCOMPARE(saved.out, "");
            QCOMPARE(saved.exit, printed.exit);
            QVERIFY(!printed.out.empty());
            const auto untimed = [](const std::string& text) {
                return text.substr(0, text.rfind("\"seconds\""));
            };
            QCOMPARE(untimed(readFile("out")), untimed(printed.out));
        }
    }

    void aCommandWithNoResultKeepsTheOldFile() {
        writeFile("out", "old");
        QCOMPARE(runCli({"states", "tiles", "--size", "4", "--output", "out"}).exit, 3);
        QCOMPARE(runCli({"solve", "graph", "--algorithm", "dijkstra", "--goal", "none",
                         "--max-nodes", "1", "--output", "out"})
                     .exit,
                 3);
        QCOMPARE(runCli({"solve", "tiles", "12", "--output", "out"}).exit, 2);
#ifdef Q_OS_UNIX
        writeFile("boards.txt", QByteArray("283164705\n").repeated(500)); // beyond Qt's buffer
        for (std::vector<std::string> words : commandsThatPrint) {
            words.insert(words.end(), {"--output", "out"});
            const auto result = [&] {
                const testing::SizeLimit full(1);
                return runCli(words);
            }();
            QCOMPARE(result.exit, 2);
            QVERIFY(mentions(result.err, "File too large") && !mentions(result.err, "Line "));
        }
#endif
        QCOMPARE(readFile("out"), "old");
    }

    void onlyASpreadsheetsFileGetsAByteOrderMark() {
        writeFile("a.csv", "pupil,puzzle,start,goal,moves\nZoë,tiles,283164705,,UULDR\n");
        const auto saved = [](std::vector<std::string> words, const char* name) {
            words.insert(words.end(), {"--output", name});
            const std::string printed = runCli(words).out;
            return printed + readFile(name);
        };
        for (const std::vector<std::string>& words :
             {std::vector<std::string>{"mark", "--file", "a.csv"},
              {"compare", "hanoi", "--check-heuristics", "--csv"}})
            QCOMPARE(saved(words, "out"), byteOrderMark + runCli(words).out);
        for (const char* format : {"dot", "prolog", "json"})
            QCOMPARE(saved({"graph", "hanoi", "--format", format}, "out"),
                     runCli({"graph", "hanoi", "--format", format}).out);
        QCOMPARE(saved({"moves", "hanoi"}, "t.TSV"),
                 byteOrderMark + runCli({"moves", "hanoi"}).out);
        QVERIFY(mentions(runCli({"moves", "hanoi", "--output", "t.csv"}).err, "ends in .tsv"));
        QVERIFY(saved({"compare", "hanoi"}, "t.csv").starts_with(byteOrderMark));
        QVERIFY(saved({"compare", "hanoi"}, "t.json").starts_with('{'));
        QVERIFY(mentions(saved({"compare", "hanoi"}, "t.txt"), "The rules behind the counts"));
    }

    void noCommandOverwritesWhatItReads() {
        writeFile("g.csv", "from,to,cost\nS,G,1\n");
        writeFile("h.csv", "node,h\nS,1\n");
        writeFile("a.csv", "pupil,puzzle,file,start,moves\nAnn,graph,g.csv,S,G\n");
        const auto before = filesHere();
        for (const char* input : {"./a.csv", "g.csv"})
            QCOMPARE(runCli({"mark", "--file", "a.csv", "--output", input}).exit, 2);
        QVERIFY(mentions(runCli({"solve", "tiles", "--batch", "a.csv", "--output", "a.csv"}).err,
                         "would overwrite"));
        for (const char* command :
             {"compare", "graph", "worksheet", "solve", "check", "show", "states", "moves"})
            for (const char* input : {"./g.csv", "h.csv"})
                QVERIFY(mentions(runCli({command, "graph", "--file", "g.csv", "--estimates",
                                         "h.csv", "--output", input})
                                     .err,
                                 "would overwrite"));
        QVERIFY(mentions(
            runCli({"trace", "graph", "--file", "g.csv", "--table", "csv", "--output", "g.csv"})
                .err,
            "would overwrite"));
        writeFile("g.txt", "S G 1\n");
        QVERIFY(mentions(runCli({"trace", "graph", "--file", "g.txt", "--output", "g.txt"}).err,
                         "would overwrite"));
        QVERIFY(QFile::remove("g.txt"));
        QVERIFY(filesHere() == before);
    }
};

QTEST_APPLESS_MAIN(SavedFilesTest)
#include "saved_files_test.moc"
