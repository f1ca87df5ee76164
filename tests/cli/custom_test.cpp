#include "cli/run_cli.h"
#include "files/saved_game.h"
#include "puzzles/catalog.h"
#include "support/oracle.h"

#include <QFile>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace statewalk::testing;

namespace {

/// Runs a command on rules that come from standard input.
Result run(const std::string& command, const std::string& rules,
           const std::vector<std::string>& more = {}) {
    std::vector<std::string> words{command, "custom", "--file", "-"};
    words.insert(words.end(), more.begin(), more.end());
    return runCli(words, rules);
}

/// The sliding puzzle of two rows and three columns.
const std::string sixTiles = R"(
start([4,1,3,0,2,5]). goal([1,2,3,4,5,0]).
beside(0,1). beside(1,2). beside(3,4). beside(4,5). beside(0,3). beside(1,4). beside(2,5).
step(slide(T), B, A) :- nth0(Gap, B, 0), (beside(Gap, I) ; beside(I, Gap)), nth0(I, B, T),
    maplist(swap(T), B, A).
swap(T, 0, T) :- !.
swap(T, T, 0) :- !.
swap(_, X, X).
estimate(wrong, B, H) :- aggregate_all(count, (nth1(I, B, T), T > 0, T =\= I), H).
estimate(wild, B, H) :- estimate(wrong, B, W), H is 9 * W.
)";

const std::string counter = "start(0). goal(-1). step(up, N, M) :- M is N + 1.";

} // namespace

class CustomTest : public QObject {
    Q_OBJECT

private slots:
    void everyOptimalAlgorithmAgreesWithAnIndependentSearch() {
        const Distances distances = tileDistances("123450", 3);
        QCOMPARE(run("states", sixTiles).lines().size(), std::ssize(distances));
        std::vector<std::pair<std::string, int>> boards(distances.begin(), distances.end());
        std::ranges::sort(boards);
        QRandomGenerator random(15);
        for (const char* algorithm :
             {"auto", "bfs", "ucs", "astar", "idastar", "ids", "bidirectional"}) {
            const auto& [board, distance] = boards[random.bounded(360)];
            const QString list =
                QString::fromStdString(board).split("", Qt::SkipEmptyParts).join(',');
            const QJsonObject answer =
                run("solve", sixTiles,
                    {'[' + list.toStdString() + ']', "--algorithm", algorithm, "--json"})
                    .json();
            QCOMPARE(answer["length"].toInt(-1), distance);
            QVERIFY(answer["optimal"].toBool());
        }
    }

    void onlyAnEstimateThatWasCheckedGivesAnOptimalAnswer() {
        const auto isOptimal = [](const std::string& rules, const char* heuristic) {
            const QJsonObject answer =
                run("solve", rules, {"--heuristic", heuristic, "--json"}).json();
            return answer["heuristic"] == heuristic ? answer["optimal"] : QJsonValue();
        };
        QCOMPARE(isOptimal(sixTiles, "wrong"), true);
        QCOMPARE(isOptimal(sixTiles, "wild"), false);
        QCOMPARE(isOptimal(counter + " goal(5). estimate(flat, _, 0).", "flat"), false);
    }

    void costsCount() {
        const std::string rules =
            "start(a). goal(c). step(far,a,c,5). step(hop,a,b,1.5). step(hop,b,c,2).";
        QCOMPARE(run("solve", rules, {"--json"}).json()["cost"], 3.5);
        QCOMPARE(run("solve", rules, {"--algorithm", "bfs", "--json"}).json()["optimal"], false);
    }

    void movesComeInPrologsOrderAndRepeatsCountOnce() {
        const std::string rules =
            "start(a). goal(d). step(z,a,b). step('Y y',a,c). step(z,a,b). step(z,a,d).";
        QCOMPARE(run("moves", rules, {"a"}).out, "z\ta\tb\n'Y y'\ta\tc\nz#2\ta\td\n");
        QCOMPARE(run("check", rules, {"--moves", "z#2"}).exit, 0);
        QCOMPARE(run("check", rules, {"--moves", "z"}).exit, 1);
    }

    void theStartAndTheGoalCanBeReplaced() {
        const QJsonObject answer = run("solve", counter, {"3 .", "--goal", "7", "--json"}).json();
        QCOMPARE(answer["start"], "3");
        QCOMPARE(answer["length"], 4);
        QCOMPARE(run("solve", "step(a,1,2).", {"1", "--goal", "2"}).exit, 0);
        QVERIFY(
            QString::fromStdString(runCli({"solve", "custom", "my.pl"}).err).contains("--file"));
        for (const char* wrong : {"f(X)", "f(", "1. 2", "% 1", "rules.txt"})
            QVERIFY2(run("solve", counter, {wrong}).err.starts_with("The start cannot be read."),
                     wrong);
    }

    void theGoalThatWasReachedIsReported() {
        QCOMPARE(run("solve", counter + " goal(N) :- N > 2.", {"--json"}).json()["goal"], "3");
    }

    void addedClausesJoinTheFilesAndHaveTheirOwnLines() {
        const std::string file = "link(a,b).\nlink(b,c).";
        QCOMPARE(run("solve", file, {"--with", "start(a). goal(c). step(B,A,B) :- link(A,B)."})
                     .lines()
                     .at(0),
                 "[b,c]");
        const Result faulty = run("solve", file, {"--with", "start(a)\ngoal(c)."});
        QCOMPARE(faulty.exit, 2);
        QVERIFY2(faulty.err.starts_with("In --with, line 1:"), faulty.err.c_str());
    }

    void thePromptAnswersInSpiteOfAMistakeAndThenExitsWithTwo() {
        QCOMPARE(runCli({"prompt", "--with", "a(1)."}, "a(X).").exit, 0);
        const Result faulty = runCli({"prompt", "--with", "a(1).\nb(."}, "a(X).");
        QVERIFY2(QString::fromStdString(faulty.out).contains("X = 1."), faulty.out.c_str());
        QCOMPARE(faulty.exit, 2);
    }

    void movesAreReadAsPeopleWriteThem() {
        const std::string rules =
            "start(0). goal(3). step(go(a,1),0,1). step((x,y),1,2). step([1,0],2,3).";
        for (const char* moves :
             {"[go(a,1),x,y,[1,0]]", "go( a, 1 ) (x,y) [1, 0].", "1. Go(a,1)\n2. x, y\n3. [1,0]\n"})
            QVERIFY2(run("check", rules, {"--moves", moves}).exit == 0, moves);
        QCOMPARE(
            run("check", rules, {"--moves", "go(a,1), jump", "--json"}).json()["first_illegal"], 2);
        QCOMPARE(run("check", rules, {"--moves", "go(a,"}).exit, 2);
    }

    void everySolutionReadsBackAsAnAnswer() {
        for (const char* move :
             {"(1,0)", "{a,b}", "'a,b'", "'\"'", "[1,0]", "'A b'", "a is b", "-1"}) {
            const std::string rules =
                QString("start(0). goal(2). step(%1,0,1). step(%1,1,2).").arg(move).toStdString();
            const std::string answer = run("solve", rules).lines().at(0).toStdString();
            QVERIFY2(run("check", rules, {"--moves", answer}).exit == 0, answer.c_str());
        }
    }

    void similarNamesOfMovesAreToldApart() {
        const std::string rules = "start(s). goal(g). step(12,s,x). step(1,s,m). step(2,m,g). "
                                  "step(a,s,x). step('A',s,g).";
        QCOMPARE(run("check", rules, {"--moves", "1 2"}).exit, 0);
        QCOMPARE(run("check", rules, {"--moves", "A"}).exit, 0);
    }

    void theGraphIsExportedAsTheUsersOwnTerms() {
        QCOMPARE(run("graph", "start((0,0)). goal(a-b). step('Go on',(0,0),a-b).",
                     {"--format", "prolog"})
                     .out,
                 "custom_ext(('Go on'),(0,0),(a-b)).\n");
    }

    void anEndlessSpaceMeetsItsBudget() {
        const Result search = run("solve", counter, {"--max-nodes", "3000", "--json"});
        QCOMPARE(search.exit, 3);
        QCOMPARE(search.json()["status"], "limit");
    }

    void aLimitThatTheSearchNeverReachesDoesNoHarm() {
        QCOMPARE(run("solve", "#!/usr/bin/swipl\nstart(z). goal(s(s(z))). step(up,X,s(X)).").exit,
                 0);
        const std::string doubling = "start(x). step(twice, S, f(S,S)).";
        QCOMPARE(run("solve", doubling + " goal(f(_,_)).").exit, 0);
        const Result tooLarge = run("solve", doubling + " goal(y).");
        QCOMPARE(tooLarge.exit, 3);
        QVERIFY(QString::fromStdString(tooLarge.err).contains("4,000 characters"));
    }

    void theSamplesOfSavedGamesOpenWhole() {
        const QString samples = STATEWALK_SOURCE_DIR "/tests/lessons/samples/";
        const statewalk::SavedGame rules =
            statewalk::loadGame(samples + "version-1-rules.statewalk");
        const statewalk::PuzzlePtr puzzle = statewalk::makePuzzle(rules.setup);
        const statewalk::Path path = puzzle->follow(rules.moves);
        QCOMPARE(puzzle->writeMoves(path), "[double,add(1),double]");
        QVERIFY(puzzle->isGoal(path.end()));

        const statewalk::SavedGame hanoi =
            statewalk::loadGame(samples + "version-1-heuristic.statewalk");
        const statewalk::PuzzlePtr tower = statewalk::makePuzzle(hanoi.setup);
        QCOMPARE(hanoi.search.value_or(statewalk::SearchConfig()).heuristic, "mine");
        QCOMPARE(tower->heuristic("mine").estimate(tower->start()), 1);
    }

    void aWorksheetsFormCanBeMarked() {
        const QTemporaryDir folder;
        const auto path = [&](const char* name) { return folder.filePath(name).toStdString(); };
        const Result sheet =
            run("worksheet", sixTiles,
                {"--exercises", "2", "--depth", "1", "--seed", "1", "--output", path("sheet.pdf"),
                 "--key", path("key.pdf"), "--answers", path("form.csv"), "--json"});
        QVERIFY2(sheet.exit == 0, sheet.err.c_str());
        QCOMPARE(sheet.json()["starts"].toArray().size(), 2);
        const QString rules = QDir(folder.path()).entryList({"*.pl"}).value(0);
        QFile answers(folder.filePath("answers.csv"));
        QVERIFY(answers.open(QFile::WriteOnly));
        for (const char* row :
             {"pupil,puzzle,start,goal,moves,file\n", "a,custom,\"[1,2,3,4,0,5]\",,slide(5),%1\n",
              "b,custom,\"[1,2,3,4,0,5]\",,slide(3),%1\n"})
            answers.write(QString(row).replace("%1", rules).toUtf8());
        answers.close();
        const QStringList marks = runCli({"mark", "--file", path("answers.csv")}).lines();
        QVERIFY2(marks.value(1).startsWith("a,,shortest"), qPrintable(marks.join('\n')));
        QVERIFY2(marks.value(2).startsWith("b,,illegal"), qPrintable(marks.join('\n')));
    }
};

QTEST_MAIN(CustomTest)
#include "custom_test.moc"
