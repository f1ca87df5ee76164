#include "puzzles/catalog.h"
#include "run_cli.h"
#include "support/reference.h"

#include <QJsonArray>
#include <QTest>

using namespace statewalk;
using namespace statewalk::testing;

namespace {

/// Two ways from S to G cost 5. The edges are not listed by name, and B is reached twice.
const std::string roads = "start: S\ngoal: G\n"
                          "S -> C 1\nS -> B 4\nS -> A 1\nC -> B 1\nA -> G 4\nB -> G 3\n";

QJsonObject lastLineOfTrace(const QString& kind, const std::string& map, const QString& options) {
    std::vector<std::string> words{"trace", kind.toStdString(), "--file", "-"};
    for (const QString& word : options.split(' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    const Result result = runCli(words, map);
    return result.json(static_cast<int>(result.lines().size()) - 1);
}

QString spaced(const QJsonValue& list) {
    return list.toVariant().toStringList().join(' ');
}

QString orderOnRoads(const QString& options) {
    return spaced(lastLineOfTrace("graph", roads, options)["order"]);
}

/// As the reference writes them: node:distance:previous, sorted by node.
QString distancesIn(const QJsonObject& done) {
    QStringList entries;
    for (const auto& value : done["distances"].toArray()) {
        const QJsonObject entry = value.toObject();
        entries << QString("%1:%2:%3")
                       .arg(entry["state"].toString())
                       .arg(entry["cost"].toDouble())
                       .arg(entry["previous"].toString("-"));
    }
    entries.sort();
    return entries.join(' ');
}

QString statesOnPath(const Puzzle& puzzle, const QJsonObject& done) {
    if (done["status"] != "solved") return "-";
    const Path path = puzzle.follow(puzzle.readMoves(spaced(done["moves"]).toStdString()));
    QStringList states;
    for (int moves = 0; moves <= path.length(); ++moves)
        states << QString::fromStdString(puzzle.writeState(path.stateAfter(moves)));
    return states.join(' ');
}

} // namespace

class CoursesTest : public QObject {
    Q_OBJECT
private slots:
    void everyTraceOfTheCoursesOwnCodeComesOut() {
        SKIP_WITHOUT_REFERENCE();
        const auto rows = referenceRows("courses/traces.tsv");
        QVERIFY(rows.size() > 100);
        for (const auto& row : rows) {
            const std::string kind = row[0].starts_with("maze") ? "maze" : "graph";
            const std::string map = readReference("courses/" + row[0]);
            const QJsonObject done = lastLineOfTrace(kind.c_str(), map, row[1].c_str());
            const QStringList found{
                row[0].c_str(), row[1].c_str(), spaced(done["order"]),
                row[1].ends_with("--goal none")
                    ? distancesIn(done)
                    : statesOnPath(*makePuzzle({.kind = kind, .source = map}), done),
                done.contains("cost") ? QString::number(done["cost"].toDouble()) : "-"};
            for (int column = 2; column < 5; ++column)
                QVERIFY2(found[column] == row[column].c_str(), qPrintable(found.join(" | ")));
        }
    }

    void eachCourseHasItsOwnOrder_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("order");
        const auto row = [](const char* options, const char* order) {
            QTest::newRow(options) << options << order;
        };
        row("--algorithm bfs", "S C B A G");
        row("--algorithm bfs --course cs188", "S A B C G");
        row("--algorithm bfs --course aima", "S C B G");
        row("--algorithm bfs --course poole", "S C B A B G");
        row("--algorithm dfs", "S C B G");
        row("--algorithm dfs --course mit", "S A G");
        row("--algorithm dfs --course cs50", "S A G");
        row("--algorithm ucs", "S C A B G");
        row("--algorithm ucs --course cs188", "S A C B G");
        row("--algorithm ucs --course aima", "S C A B B G");
        row("--algorithm ids", "S S C B A S C B B G");
        row("--algorithm ids --course aima", "S A B C S A G");
    }

    void eachCourseHasItsOwnOrder() {
        QFETCH(const QString, options);
        QFETCH(const QString, order);
        QCOMPARE(orderOnRoads(options), order);
    }

    void aSwitchWinsOverTheCourseWhereverItStands() {
        QCOMPARE(orderOnRoads("--algorithm bfs --course aima --goal-test expansion"), "S C B A G");
        QCOMPARE(orderOnRoads("--goal-test expansion --course aima --algorithm bfs"), "S C B A G");
    }

    void tiesGoByThePathOrByTheNameAlone() {
        // Z and Y both cost 2. The path to Z comes first in the alphabet, but Y's own name does.
        const std::string map =
            "start: S\ngoal: G\nS -> B 1\nS -> A 1\nA -> Z 1\nB -> Y 1\nZ -> G 5\n";
        const auto orderWith = [&](const QString& options) {
            return spaced(lastLineOfTrace("graph", map, options)["order"]);
        };
        QCOMPARE(orderWith("--algorithm ucs --course cs188"), "S A B Z Y G");
        QCOMPARE(orderWith("--algorithm ucs --course cs188 --tie-break name"), "S A B Y Z G");
        QCOMPARE(orderWith("--algorithm dls --tie-break name"), "S A Z G");
    }

    void dijkstraWithNoGoalGivesEveryDistance() {
        const QJsonObject done =
            lastLineOfTrace("graph", roads + "Z -> S 1\n", "--algorithm dijkstra --goal none");
        QCOMPARE(spaced(done["order"]), "S C A B G");
        QVERIFY(distancesIn(done).startsWith("A:1:S B:2:C C:1:S G:5:A S:0:- Z:"));
        QVERIFY(done["distances"].toArray().last().toObject()["cost"].isNull());
    }

    void anUnknownCourseIsAnsweredWithTheList() {
        const Result result = runCli({"solve", "hanoi", "--course", "cs101"});
        QCOMPARE(result.exit, 2);
        QVERIFY(result.err.find("cs188, aima, mit, poole, cs50, a-level") != std::string::npos);
    }
};

QTEST_APPLESS_MAIN(CoursesTest)
#include "courses_test.moc"
