#include "cli/run_cli.h"
#include "model/random.h"
#include "print/table_formats.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <map>

using namespace statewalk;
using testing::Result;
using testing::runCli;

namespace {

// Each of B, C and G is reached by a dear way before a cheap one.
const std::string detours = "S->A 1\nS->B 4\nA->B 2\nA->C 5\nB->C 1\nC->G 3\nA->G 12\n"
                            "h(S) = 5\nh(A) = 4\nh(B) = 2\nh(C) = 1\n";

Result runOn(const QString& line, const std::string& input = detours) {
    std::vector<std::string> words;
    for (const QString& word : line.split(' '))
        words.push_back(word.toStdString());
    return runCli(words, input);
}

PuzzlePtr graphOf(const std::string& source) {
    return makePuzzle({.kind = "graph", .source = source});
}

Trace traceOf(const PuzzlePtr& puzzle, const std::string& algorithm, SearchRules rules = {}) {
    SolveOptions options{.algorithm = algorithm};
    options.rules = std::move(rules);
    options.budget.nodes = 300; // a search that checks no duplicates may go round for ever
    return {puzzle, options};
}

/// The rows and the notes, with a bar between cells.
QStringList linesOf(const WrittenTable& table) {
    QStringList lines;
    for (const WrittenTable::Row& row : table.rows) {
        QStringList cells;
        for (std::size_t i = 0; i < row.size(); ++i)
            cells << QString::fromStdString(print::plainCell(row[i], table.columns[i]));
        lines << cells.join('|');
    }
    for (const std::string& note : table.notes)
        lines << QString::fromStdString(note);
    return lines;
}

QStringList wholeTable(const Trace& trace) {
    return linesOf(writeTable(trace, usualFormOf(trace), trace.length()));
}

const WrittenTable::Cell& cellOf(const WrittenTable& table, std::size_t row, const char* key) {
    const auto column = std::ranges::find(table.columns, key, &WrittenTable::Column::key);
    return table.rows.at(row).at(column - table.columns.begin());
}

std::string nameIn(const WrittenTable::Value& value) {
    return value.text.substr(0, value.text.find(" ("));
}

std::string randomGraph(Random& random) {
    const std::string names = "SABCDEG";
    std::string source = "S->A 3\nE->G 2\n";
    for (const char from : names)
        for (const char to : names)
            if (const std::string edge{from, '-', '>', to};
                from != to && source.find(edge) == std::string::npos && random.below(3) == 0)
                source += edge + ' ' + std::to_string(1 + random.below(4)) + '\n';
    for (const char name : {'S', 'A', 'E'})
        source += std::string("h(") + name + ") = " + std::to_string(random.below(7)) + '\n';
    return source;
}

/// What a pupil would check: each step takes the first node that the step before left standing.
void checkSteps(const Trace& trace) {
    const WrittenTable table =
        TraceTable::of(trace, TableForm::Nodes, 1000)->written(trace.length());
    QCOMPARE(table.rows.size(), trace.order().size());
    for (std::size_t row = 1; row < table.rows.size(); ++row) {
        const Trace::Visit& visit = trace.order()[row];
        const Trace::Entry& entry = trace.nodes()[visit.node];
        const std::string name = trace.puzzle()->writeState(entry.state);
        QCOMPARE(cellOf(table, row, "node").front().text, name);
        const bool beginsRound = trace.roundAt(visit.begins).first == visit.node;
        if (beginsRound || trace.at(visit.begins).event != Event::Take) continue;
        const WrittenTable::Cell& before = cellOf(table, row - 1, "frontier");
        const auto next = std::ranges::find(before, false, &WrittenTable::Value::struckOut);
        QVERIFY(next != before.end());
        QCOMPARE(nameIn(*next), (entry.backward ? "←" : "") + name);
    }
}

/// What a pupil would do last: follow the column Previous back from the goal.
void checkDistances(const Trace& trace) {
    if (!trace.outcome().solved() || !trace.outcome().optimal) return;
    const WrittenTable table = writeTable(trace, TableForm::Distances, trace.length());
    std::map<std::string, std::size_t> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        rows[cellOf(table, row, "node").front().text] = row;
    const Path& path = trace.outcome().path;
    const auto nameAfter = [&](int moves) {
        return trace.puzzle()->writeState(path.stateAfter(moves));
    };
    for (int moves = 1; moves <= path.length(); ++moves)
        QCOMPARE(cellOf(table, rows.at(nameAfter(moves)), "previous").back().text,
                 nameAfter(moves - 1));
    QCOMPARE(table.rows[rows.at(nameAfter(path.length()))][1].back().text,
             writeNumber(path.cost()));
}

} // namespace

class TraceTableTest : public QObject {
    Q_OBJECT

private slots:
    void aStarFindsBucharestAsInTheTextbook() {
        const Trace trace(makePuzzle({"graph"}), {"astar"});
        const QStringList lines = wholeTable(trace);
        QCOMPARE(lines[0], "1|Arad|Sibiu (393), Timisoara (447), Zerind (449)|Arad");
        QCOMPARE(lines[4], "5|Pitesti|Bucharest (418), Timisoara (447), Zerind (449), Craiova "
                           "(526), Oradea (671)|Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti");
        QCOMPARE(lines.back(),
                 "Path: Arad→Sibiu→Rimnicu Vilcea→Pitesti→Bucharest, with a cost of 418");
    }

    void dijkstraStrikesOutOldValuesAsItGoes() {
        const Trace trace = traceOf(graphOf(detours), "dijkstra");
        QCOMPARE(linesOf(writeTable(trace, TableForm::Distances, trace.order()[0].ends)),
                 QStringList({"S|0||1", "A|~∞~ 1|S|", "B|~∞~ 4|S|", "C|∞||", "G|∞||", "Order: S"}));
        QCOMPARE(wholeTable(trace),
                 QStringList({"S|0||1", "A|~∞~ 1|S|2", "B|~∞~ ~4~ 3|~S~ A|3", "C|~∞~ ~6~ 4|~A~ B|4",
                              "G|~∞~ ~13~ 7|~A~ C|5", "Order: S, A, B, C, G",
                              "Path: S→A→B→C→G, with a cost of 7"}));
    }

    void eachCourseWritesItsOwnWay() {
        QCOMPARE(wholeTable(traceOf(graphOf(detours), "astar", {.course = "a-level"}))[2],
                 "B|~∞~ ~4~ 3|2|~∞~ ~6~ 5|~S~ A|3");
        const QStringList berkeley =
            wholeTable(traceOf(graphOf(detours), "ucs", {.course = "cs188"}));
        QCOMPARE(berkeley[3],
                 "4|C|S→A→B→C|~S→B (4)~, ~S→A→C (6)~, S→A→B→C→G (7), S→A→G (13)|S, A, B, C");
        QCOMPARE(berkeley[5], "Order of expansion: S, A, B, C, G");
        QCOMPARE(wholeTable(traceOf(graphOf(detours), "bfs", {.course = "aima"})),
                 QStringList({"1|S|A, B|S", "2|A|B, C, G|S, A", "3|G|B, C|S, A",
                              "Order of expansion: S, A. The goal, G, is not counted as expanded.",
                              "Path: S→A→G, with a cost of 13"}));
    }

    void eachRoundOfDeepeningStartsAfresh() {
        const QStringList lines = wholeTable(traceOf(graphOf(detours), "ids"));
        QCOMPARE(lines.mid(0, 5),
                 QStringList({"1|0|S||", "2|1|S|A, B|S", "3|1|A|B|S", "4|1|B||S", "5|2|S|A, B|S"}));
        QCOMPARE(lines[9], "Order: S | S, A, B | S, A, B, C, G");
    }

    void theTableAgreesWithTheTrace() {
        Random random(13);
        for (int trial = 0; trial < 8; ++trial) {
            const std::string source = randomGraph(random);
            const PuzzlePtr puzzle = graphOf(source);
            for (const Algorithm& algorithm : algorithms())
                for (const char* course :
                     {"", "cs188", "aima", "mit", "poole", "cs50", "a-level"}) {
                    if (!algorithm.ownHeuristic.empty()) continue;
                    const Trace trace = traceOf(puzzle, algorithm.name, {.course = course});
                    checkSteps(trace);
                    if (canWriteAs(TableForm::Distances, trace)) checkDistances(trace);
                    if (QTest::currentTestFailed())
                        QFAIL((algorithm.name + ' ' + course + '\n' + source).c_str());
                }
        }
    }

    void aLongSearchSaysWhatIsLeftOut() {
        const Trace trace(makePuzzle({"tiles", "610834527"}), {"bfs"}, 5000);
        const WrittenTable table = writeTable(trace, TableForm::Nodes, trace.length());
        QCOMPARE(table.rows.size(), 1000U);
        const int waiting = trace.at(trace.order()[999].ends).frontier;
        QCOMPARE(cellOf(table, 999, "frontier").back().text,
                 "and " + writeCount(waiting - 16) + " more");
        QCOMPARE(cellOf(table, 999, "explored").front().text, "(984 earlier)");
        QVERIFY(table.notes.front().starts_with("These are rows 1 to 1,000 of "));
        QVERIFY(table.notes.back().starts_with("Only the first "));
    }

    void csvHasARowForEachEntryOfTheOrder() {
        for (const Algorithm& algorithm : algorithms())
            for (const QString course : {"aima", "mit", "a-level"}) {
                if (!algorithm.ownHeuristic.empty()) continue;
                const QString line = "trace graph --file - --course " + course + " --algorithm " +
                                     QString::fromStdString(algorithm.name);
                const Result events = runOn(line);
                const Result csv = runOn(line + " --table csv");
                QCOMPARE(csv.exit, events.exit);
                const QStringList keys = csv.lines().front().split(',');
                QVERIFY(keys.contains("step") && keys.contains("frontier"));
                QJsonArray nodes;
                for (const QString& row : csv.lines().mid(1))
                    nodes << row.split(',').at(keys.indexOf("node"));
                QCOMPARE(
                    nodes,
                    events.json(static_cast<int>(events.lines().size()) - 1)["order"].toArray());
            }
    }

    void namesStayText() {
        const WrittenTable table{{{"node", "Node"}}, {{{{"=a|<b>_\\%&\t", true}}}, {{{"=1"}}}}};
        const auto has = [](const std::string& text, const char* part) {
            return text.find(part) != std::string::npos;
        };
        QVERIFY(has(print::tableAsMarkdown(table), R"(| ~~=a\|\<b\>\_\\%\& ~~ |)"));
        QVERIFY(has(print::tableAsHtml(table), R"(<s>=a|&lt;b&gt;_\%&amp; </s>)"));
        QVERIFY(has(print::tableAsLatex(table),
                    R"(=a\textbar{}\textless{}b\textgreater{}\_\textbackslash{}\%\& )"));
        QVERIFY(has(print::tableWithTabs(table), "\n'=1\n"));
        QCOMPARE(runOn("trace graph --file - --table csv", "from,to\n=x,y\n").lines()[1].left(6),
                 "1,'=x,");
    }

    void slidesHaveAPageForTheStartAndForEachStep() {
        const QTemporaryDir folder;
        const auto pagesOf = [&](const QString& line) {
            const Result result = runOn(line + " --slides " + folder.filePath("s.pdf"));
            QFile file(folder.filePath("s.pdf"));
            const QByteArray pdf = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            return std::pair(pdf.count("/Type /Page\n"), QString::fromStdString(result.err));
        };
        QCOMPARE(pagesOf("trace graph --file - --algorithm dijkstra").first, 6);
        QCOMPARE(pagesOf("trace tiles 213/456/780 --goal blank-last --algorithm bfs").first,
                 1); // it is unsolvable
        const auto [pages, message] = pagesOf("trace hanoi --rings 5 --algorithm bfs");
        QCOMPARE(pages, 200);
        QVERIFY2(message.contains("up to 200 slides"), qPrintable(message));
    }

    void badUsageIsExplained() {
        for (const auto& [options, words] : std::map<QString, std::string>{
                 {"--table word", "text, csv, markdown"},
                 {"--table text --form rows", "nodes, paths"},
                 {"--form paths", "needs --table"},
                 {"--output x.csv", "needs --table"},
                 {"--table csv --json", "not both"},
                 {"--algorithm bfs --table text --form distances", "no table of distances"}}) {
            const Result result = runOn("trace graph " + options);
            QCOMPARE(result.exit, 2);
            QVERIFY2(result.err.find(words) != std::string::npos, result.err.c_str());
        }
    }

    void compareGivesTheOrderAndPathOfShortSearches() {
        const QString line = "compare graph --file - --algorithm greedy,ucs";
        const QJsonArray rows = runOn(line + " --json").json()["rows"].toArray();
        QCOMPARE(rows[0]["order"].toArray(), QJsonArray({"S", "B", "C", "G"}));
        QCOMPARE(rows[1]["path"].toArray(), QJsonArray({"S", "A", "B", "C", "G"}));
        QCOMPARE(runOn(line).lines().back(), "  Path: S→A→B→C→G, with a cost of 7");
        QVERIFY(runOn(line + " --csv").lines().front().endsWith(",reason,rules"));

        const Result stopped = runOn(line + " --max-nodes 4 --json");
        QCOMPARE(stopped.json()["rows"][1]["order"].toArray(), QJsonArray({"S", "A"}));
        QVERIFY(stopped.json()["rows"][1]["path"].isNull());
        QVERIFY(runOn("compare hanoi --rings 6 --algorithm bfs --json")
                    .json()["rows"][0]["order"]
                    .isNull());
    }
};

QTEST_APPLESS_MAIN(TraceTableTest)
#include "trace_table_test.moc"
