#include "cli/run_cli.h"
#include "search/algorithms/catalog.h"

#include <QJsonArray>
#include <QTest>

using statewalk::testing::Result;
using statewalk::testing::runCli;

namespace {

Result runLine(const QString& line, const std::string& input = "") {
    std::vector<std::string> words;
    for (const QString& word : line.split(' '))
        words.push_back(word.toStdString());
    return runCli(words, input);
}

QJsonObject lastLine(const Result& result) {
    return result.json(static_cast<int>(result.lines().size()) - 1);
}

QStringList expandedStates(const Result& result) {
    QStringList states;
    for (const QString& line : result.lines())
        if (const auto event = QJsonDocument::fromJson(line.toUtf8()); event["event"] == "expand")
            states << event["state"].toString();
    return states;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT
private slots:
    void traceAgreesWithSolve() {
        for (const auto& algorithm : statewalk::algorithms()) {
            const QString problem = " tiles 283/164/705 --max-nodes 500 --algorithm " +
                                    QString::fromStdString(algorithm.name);
            const Result trace = runLine("trace" + problem);
            const Result solve = runLine("solve" + problem + " --json");
            const QJsonObject done = lastLine(trace);
            QCOMPARE(done["event"], "done");
            QCOMPARE(trace.exit, solve.exit);
            QCOMPARE(expandedStates(trace).size(), done["expanded"].toInt());
            for (const QString& field : solve.json().keys())
                if (field != "seconds") QCOMPARE(done[field], solve.json()[field]);
        }
    }

    void traceShowsWhatPaperDoes() {
        const Result result = runLine("trace tiles 123/084/765 --algorithm astar");
        QCOMPARE(result.lines().value(1),
                 R"({"event":"expand","state":"1/2/3/0/8/4/7/6/5","g":0,"h":1})");
        QCOMPARE(result.json(2)["move"], "up");
        QCOMPARE(lastLine(result)["generated"], 3);
    }

    void traceSearchesWhereAutoNeedNot() {
        const Result result = runLine("trace hanoi");
        QCOMPARE(lastLine(result)["algorithm"], "bidirectional");
        QCOMPARE(lastLine(result)["length"], 7);
        QVERIFY(!expandedStates(result).isEmpty());
    }

    void switchesChangeTheSearch() {
        const QString oneAway = "trace tiles 123/084/765 --algorithm ";
        const auto expanded = [&](const char* rest) {
            return expandedStates(runLine(oneAway + rest)).size();
        };
        QCOMPARE(expanded("bfs"), 2);
        QCOMPARE(expanded("bfs --order right"), 1);
        QCOMPARE(expanded("bfs --goal-test generation"), 1);
        QCOMPARE(expanded("ucs --order right --tie-break lifo"), 3);
        QCOMPARE(runLine(oneAway + "dls --depth-limit 0").exit, 3);
        QCOMPARE(lastLine(runLine(oneAway + "wastar --weight 1"))["optimal"], true);
        const QString hanoi = "trace hanoi --rings 2 --algorithm bfs";
        QCOMPARE(expandedStates(runLine(hanoi)).removeDuplicates(), 0);
        QVERIFY(expandedStates(runLine(hanoi + " --search tree")).removeDuplicates() > 0);
    }

    void countsShortestSolutions() {
        QCOMPARE(runLine("solve tiles 724/506/831 --goal blank-first --count --json")
                     .json()["solutions"],
                 3);
        const Result batch = runLine("solve tiles --goal blank-last --count --json --batch -",
                                     "243/156/780\n867/254/301\n213/456/780\n");
        QCOMPARE(batch.json(0)["solutions"], 2);
        QCOMPARE(batch.json(1)["solutions"], 40);
        QCOMPARE(batch.json(2)["solutions"], 0);
        QCOMPARE(runLine("solve hanoi --count").lines().value(1),
                 "7 moves, proven shortest. There is 1 shortest solution.");
        QVERIFY(!runLine("solve hanoi --json").json().contains("solutions"));
    }

    void showGivesEachHeuristic() {
        const QJsonObject book = runLine("show tiles 724/506/831 --goal blank-first --json").json();
        QCOMPARE(book["state"], "7/2/4/5/0/6/8/3/1");
        QCOMPARE(book["h"]["zero"], 0);
        QCOMPARE(book["h"]["misplaced"], 8);
        QCOMPARE(book["h"]["manhattan"], 18);
        const QJsonObject trap = runLine("show tiles 870/654/321 --goal blank-last --json").json();
        QCOMPARE(trap["h"]["linear-conflict"], 26);
    }

    void compareAgreesWithSolve() {
        const QString command =
            "compare tiles 283/164/705 --algorithm bfs,astar --heuristic misplaced,manhattan";
        const QJsonArray rows = runLine(command + " --json").json()["rows"].toArray();
        QCOMPARE(rows.size(), 3);
        const QJsonObject alone =
            runLine("solve tiles 283/164/705 --algorithm astar --heuristic misplaced --json")
                .json();
        for (const char* field :
             {"algorithm", "heuristic", "length", "optimal", "expanded", "generated"})
            QCOMPARE(rows[1][field], alone[field]);
        QVERIFY(runLine(command + " --csv").lines().value(1).startsWith("bfs,,optimal,5,5,"));
        QVERIFY(runLine(command).lines().contains("- In a tie, the oldest goes first."));
    }

    void compareExitsAsItsBestRowDoes() {
        QCOMPARE(runLine("compare tiles 283/164/705 --max-nodes 40").exit, 0);
        QCOMPARE(runLine("compare tiles 283/164/705 --max-nodes 4").exit, 3);
        QCOMPARE(runLine("compare tiles 283/164/705 --goal blank-last").exit, 1);
    }

    void experimentsAndChecks() {
        const QStringList csv =
            runLine("compare hanoi --experiment --boards 2 --seed 0 --csv").lines();
        QCOMPARE(csv.size(), 1 + 7);
        QVERIFY(csv[0].startsWith("depth,boards,bfs,astar-") && csv[7].startsWith("7,2,"));

        const QJsonObject check =
            runLine("compare tiles --check-heuristics --heuristic manhattan,nilsson --json").json();
        QCOMPARE(check["rows"][0]["consistent"], true);
        QCOMPARE(check["rows"][1]["admissible"], false);
        const QString board = check["rows"][1]["overestimated_state"].toString();
        const QJsonObject shown = runLine("show tiles --json " + board).json();
        QVERIFY(shown["h"]["nilsson"].toInt() >
                runLine("solve tiles --json " + board).json()["length"].toInt());
    }

    void refusesClearly_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* line, int exit, const char* words) {
            QTest::newRow(line) << line << exit << words;
        };
        row("solve tiles --algorithm astar --tie-break random", 2, "fifo, lifo, lowest-h");
        row("solve tiles --weight 3", 2, "wastar");
        row("solve tiles --algorithm beam --beam-width 1e12", 2, "at most 1,000,000");
        row("trace tiles --algorithm bfs --order sideways", 2, "order of successors");
        row("trace hanoi --algorithm fisher", 2, "3x3");
        row("compare tiles --algorithm bfs,astra", 2, "astra");
        row("compare tiles --heuristic ,", 2, "at least one");
        row("compare tiles --seed 4", 2, "--experiment");
        row("compare tiles --json --csv", 2, "not both");
        row("compare tiles --size 4 --experiment", 3, "2,000,000 states");
        row("compare hanoi --rings 20 --check-heuristics", 3, "2,000,000 states");
    }

    void refusesClearly() {
        QFETCH(QString, line);
        const Result result = runLine(line);
        QTEST(result.exit, "exit");
        QFETCH(QString, words);
        QVERIFY2(QString::fromStdString(result.err).contains(words), result.err.c_str());
        QCOMPARE(result.out, "");
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
