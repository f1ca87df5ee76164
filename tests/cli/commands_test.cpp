#include "cli/commands.h"
#include "run_cli.h"
#include "support/reference.h"
#include "text/message.h"

#include <QJsonArray>
#include <QTemporaryFile>

using namespace statewalk;
using namespace statewalk::testing;

namespace {

using Words = std::vector<std::string>;

bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

void expectRefusal(const Words& words, const std::string& part, const std::string& input = "") {
    const Result result = runCli(words, input);
    QVERIFY2(mentions(result.err, part), (result.err + " lacks " + part).c_str());
    QCOMPARE(result.exit, 2);
    QCOMPARE(result.out, "");
}

/// Solves, then has `check` replay the answer.
void expectLength(const std::string& puzzle, const std::string& start, const std::string& goal,
                  const std::string& length) {
    const Result solved = runCli({"solve", puzzle, start, "--goal", goal, "--json"});
    if (length == "unreachable") {
        QCOMPARE(solved.json()["status"].toString(), "unreachable");
        QCOMPARE(solved.exit, 1);
        return;
    }
    QCOMPARE(solved.json()["length"].toInt(-1), std::stoi(length));
    QVERIFY(solved.json()["optimal"].toBool());
    const std::string moves =
        QJsonDocument(solved.json()["moves"].toArray()).toJson().toStdString();
    const Words check{"check", puzzle, start, "--goal", goal, "--moves", moves, "--max-nodes=1"};
    QCOMPARE(runCli(check).exit, 0);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void solvesForPeople() {
        const Result result = runCli({"solve", "tiles", "283/164/705"});
        QCOMPARE(result.out, "[up,up,left,down,right]\n5 moves, proven shortest.\n"
                             "Goal: 1/2/3/8/0/4/7/6/5 (spiral)\n");
        QCOMPARE(result.err, "");
        QCOMPARE(result.exit, 0);
    }

    void solvesForScripts() {
        const Result result = runCli({"solve", "hanoi", "--rings=2", "--json", "--threads", "2"});
        const std::string fields = "{'status':'solved','start':'[[1,2],[],[]]','goal':'[[],[],[1,2]"
                                   "]','moves':['move(1,2)',"
                                   "'move(1,3)','move(2,3)'],'length':3,'cost':3,'optimal':true,";
        QVERIFY(result.lines().value(0).replace('"', '\'').startsWith(fields.c_str()));
        for (const char* field : {"algorithm", "heuristic", "expanded", "generated", "seconds"})
            QVERIFY(result.json().contains(field));
        QCOMPARE(result.lines().size(), 1);
    }

    void explainsAnImpossibleStart() {
        const Result result = runCli({"solve", "tiles", "123456780", "--json"});
        QCOMPARE(result.exit, 1);
        QVERIFY(result.json()["reason"].toString().contains("blank-last"));
        QVERIFY(!result.json().contains("moves"));
        QVERIFY(mentions(runCli({"solve", "tiles", "123456780"}).err, "blank-first"));
    }

    void stopsAtALimit() {
        const Result stopped = runCli({"solve", "tiles", "867254301", "--goal", "blank-last",
                                       "--algorithm", "astar", "--max-nodes", "50", "--json"});
        QCOMPARE(stopped.exit, 3);
        QCOMPARE(stopped.json()["status"].toString(), "limit");

        const Result unproven = runCli({"solve", "tiles", "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1",
                                        "--max-nodes", "5e5", "--json"});
        QCOMPARE(unproven.exit, 0);
        QCOMPARE(unproven.json()["optimal"].toBool(true), false);
        QVERIFY(unproven.json()["lower_bound"].toInt(99) <= 80);
        QVERIFY(unproven.json()["length"].toInt() >= 80);
    }

    void takesAStartInEveryWay() {
        const std::string picture = "0 8 1\n2 4 3\n7 6 5\n";
        QTemporaryFile file;
        QVERIFY(file.open() && file.write("\xef\xbb\xbfQ1;;\r\n;8;1\r\n2;4;3\r\n7;6;5\r\n") > 0);
        file.close();
        for (const Words& words :
             std::vector<Words>{{"show", "tiles"},
                                {"SHOW", "Tiles", "-81243765"},
                                {"show", "--size", "3", "tiles", "--", "-81243765"},
                                {"show", "tiles", "-", "8", "1", "2", "4", "3", "7", "6", "5"},
                                {"show", "tiles", "081243765", "--goal", "123", "804", "765"},
                                {"show", "tiles", "--file", "-"},
                                {"show", "tiles", "--file=" + file.fileName().toStdString()}})
            QCOMPARE(runCli(words, picture).out, picture);
    }

    void drawsTheOriginalTowers() {
        const QStringList rows = runCli({"show", "hanoi", "13//2"}).lines();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[2].simplified(), "======= | =====");
    }

    void solvesABatchPastItsBadLines() {
        const Result result =
            runCli({"solve", "tiles", "--batch", "-", "--json"},
                   "Week 3\r\n283164705\r\n\r\n# hard\r\nnonsense\r\n123456780\r\n081243765");
        QCOMPARE(result.lines().size(), 4);
        QCOMPARE(result.json(0)["length"].toInt(), 5);
        QCOMPARE(result.json(1)["status"].toString(), "error");
        QCOMPARE(result.json(1)["line"].toInt(), 5);
        QCOMPARE(result.json(2)["status"].toString(), "unreachable");
        QCOMPARE(result.json(3)["length"].toInt(), 8);
        QVERIFY(mentions(result.err, "title"));
        QCOMPARE(result.exit, 2);

        const Words plain{"solve", "tiles", "--batch", "-"};
        QCOMPARE(runCli(plain, "123456780\n283164705").exit, 1);
        QCOMPARE(runCli(plain, "283164707\n283164705").exit, 2);
        QCOMPARE(runCli(plain, "283164707\n283164705").lines().size(), 2);
        expectRefusal({"solve", "tiles", "--batch", "-", "--goal", "snail"}, "goal", "283164705");
    }

    void checksAnswers() {
        const auto check = [](const char* moves) {
            return runCli({"check", "tiles", "283164705", "--json", "--moves", moves});
        };
        const Result longer = check("LRUULDR");
        QCOMPARE(longer.exit, 0);
        QCOMPARE(longer.json()["length"].toInt(), 7);
        QCOMPARE(longer.json()["shortest"].toInt(), 5);
        QVERIFY(!longer.json().contains("first_illegal"));

        const Result otherWay = check("DDRUL");
        QCOMPARE(otherWay.exit, 1);
        QCOMPARE(otherWay.json()["legal"].toBool(true), false);
        QCOMPARE(otherWay.json()["first_illegal"].toInt(), 1);
        QVERIFY(otherWay.json()["solves_other_way"].toBool());

        QCOMPARE(check("").exit, 1);
        QCOMPARE(runCli({"check", "tiles", "123804765", "--moves="}).exit, 0);
        QCOMPARE(runCli({"check", "hanoi", "1//", "--moves-file", "-"}, "A to C").exit, 0);
        QVERIFY(runCli({"check", "tiles", "123456780", "--moves=U", "--json"})
                    .json()["shortest"]
                    .isNull());
    }

    void listsStatesAndMoves() {
        QCOMPARE(runCli({"states", "hanoi", "--rings", "1"}).out,
                 "[[1],[],[]]\n[[],[1],[]]\n[[],[],[1]]\n");
        QCOMPARE(runCli({"states", "tiles", "--size", "2x3"}).lines().size(), 360);
        QCOMPARE(runCli({"moves", "hanoi"}).lines().size(), 78);
        QCOMPARE(runCli({"moves", "tiles", "1230"}).out,
                 "left\t1/2/3/0\t1/2/0/3\nup\t1/2/3/0\t1/0/3/2\n");
    }

    void refusesToListAHugeSpace() {
        for (const char* command : {"states", "moves"}) {
            const Result result = runCli({command, "hanoi", "--rings", "15"});
            QCOMPARE(result.exit, 3);
            QCOMPARE(result.out, "");
            QVERIFY(mentions(result.err, "14,348,907"));
            QCOMPARE(runCli({command, "hanoi", "--max-nodes", "26"}).exit, 3);
            QCOMPARE(runCli({command, "hanoi", "--max-nodes", "27"}).exit, 0);
        }
    }

    void stopsWhenItCannotWrite() {
        std::istringstream in;
        std::ostream broken(nullptr);
        std::ostringstream err;
        const Words endless{"states", "hanoi", "--rings=20", "--pegs=8", "--max-nodes=1e19"};
        QCOMPARE(cli::run(endless, {in, broken, err}), cli::Exit::BadInput);
        QVERIFY(mentions(err.str(), "could not be written"));
    }

    void refusesBadUsage() {
        expectRefusal({}, "Usage");
        expectRefusal({"slove"}, "solve");
        expectRefusal({"solve"}, "needs a puzzle");
        expectRefusal({"solve", "chess"}, "hanoi");
        expectRefusal({"solve", "tiles", "081243767", "--json"},
                      "7 appears twice and 5 is missing");
        expectRefusal({"solve", "tiles", ""}, "empty");
        expectRefusal({"solve", "tiles", "--file", "-"}, "empty");
        expectRefusal({"solve", "tiles", "--file", "no such file"}, "no such file");
        expectRefusal({"solve", "tiles", "1230", "--file", "-"}, "not both");
        expectRefusal({"solve", "tiles", "1230", "--batch", "-"}, "leave out");
        expectRefusal({"solve", "tiles", "--rings", "3"}, "tiles does not take --rings");
        expectRefusal({"solve", "tiles", "--moves", "U"}, "solve does not take");
        expectRefusal({"solve", "tiles", "--goal", "--json"}, "needs a value");
        expectRefusal({"solve", "tiles", "--json=no"}, "no value");
        expectRefusal({"solve", "tiles", "--size=2", "--size=3"}, "twice");
        expectRefusal({"solve", "tiles", "--algorithm", "magic"}, "astar");
        expectRefusal({"solve", "tiles", "--heuristic", "magic"}, "manhattan");
        expectRefusal({"solve", "tiles", "--threads", "0"}, "--threads");
        expectRefusal({"solve", "tiles", "--max-nodes", "1.5"}, "--max-nodes");
        expectRefusal({"solve", "tiles", "--time-limit", "nan"}, "--time-limit");
        expectRefusal({"check", "tiles"}, "--moves");
        expectRefusal({"check", "tiles", "--moves", "left, sideways"}, "Character 7");
        expectRefusal({"states", "hanoi", "13//2"}, "takes no start");
    }

    void helpsWithEveryCommand() {
        QCOMPARE(runCli({"--version"}).out, "statewalk-cli " STATEWALK_VERSION "\n");
        for (const cli::Command& command : cli::commands()) {
            QVERIFY(mentions(runCli({"--help"}).out, command.summary.substr(0, 12)));
            const Result help = runCli({command.name, "--help"});
            QCOMPARE(help.exit, 0);
            for (const cli::Option& option : command.options)
                QVERIFY(mentions(help.out, "--" + option.name));
            for (const QString& line : help.lines())
                QVERIFY2(line.size() <= 80, qPrintable(line));
        }
    }

    void avoidsTheKnownTraps() {
        expectLength("tiles", "7 2 4/5 _ 6/8 3 1", "blank-first", "26");
        expectLength("tiles", "2 8 3/1 6 4/7 _ 5", "spiral", "5");
        expectLength("tiles", "2 8 3/1 6 4/7 _ 5", "blank-last", "unreachable");
        expectLength("tiles", "2 8 3/1 6 4/7 _ 5", "blank-first", "unreachable");
        expectLength("tiles", "8 7 _/6 5 4/3 2 1", "blank-last", "26");
        expectLength("tiles", "8 1 2/_ 4 3/7 6 5", "blank-last", "unreachable");
        expectLength("tiles", "8 1 2/_ 4 3/7 6 5", "spiral", "5");
        expectLength("tiles", "8 6 7/2 5 4/3 _ 1", "blank-last", "31");
        expectLength("tiles", "1 2 3 4/5 6 7 8/9 10 11 _/13 14 15 12", "blank-last", "1");
        expectLength("hanoi", "[[1,3],[],[2]]", "", "6");
        expectLength("hanoi", "[[3],[1,2],[]]", "[[1,2],[3],[]]", "5");
        expectLength("hanoi", "[[1,2,3,4],[],[],[]]", "", "9");
        const auto adjacent = [](const char* goal) {
            return runCli({"solve", "hanoi", "--rule=adjacent", "--goal", goal, "--json"}).json();
        };
        QCOMPARE(adjacent("[[],[1,2,3],[]]").value("length").toInt(), 13);
        QCOMPARE(adjacent("[[],[],[1,2,3]]").value("length").toInt(), 26);
        const Result astar = runCli({"solve", "tiles", "123/867/405", "--goal=blank-last", "--json",
                                     "--algorithm=astar", "--heuristic=manhattan"});
        QCOMPARE(astar.json()["length"].toInt(), 11);
    }

    void acceptsEveryShortestSolution() {
        for (const char* moves : {"LUULDRDR", "ULULDRRD"}) {
            const Result result =
                runCli({"check", "tiles", "243/156/780", "--goal=blank-last", "--moves", moves});
            QVERIFY(mentions(result.out, "8 moves, and nothing is shorter"));
        }
    }

    void listsHanoiInTheOriginalOrder() {
        SKIP_WITHOUT_REFERENCE();
        const auto compare = [](const std::string& command, int pegs, int fewest, int most) {
            for (int rings = fewest; rings <= most; ++rings) {
                const std::string k = std::to_string(pegs);
                const std::string n = std::to_string(rings);
                QCOMPARE(runCli({command, "hanoi", "--pegs", k, "--rings", n}).out,
                         readReference(say("hanoi/%1-%2pegs-%3.txt", command, k, n)));
            }
        };
        compare("states", 3, 0, 4);
        compare("states", 4, 1, 3);
        compare("moves", 3, 1, 3);
        compare("moves", 4, 1, 2);
    }

    void agreesWithTheReferencePairs() {
        SKIP_WITHOUT_REFERENCE();
        for (const auto& row : referenceRows("eight-puzzle-pairs.tsv"))
            expectLength("tiles", row[0], row[1], row[2]);
        for (const auto& row : referenceRows("hanoi-pairs.tsv"))
            expectLength("hanoi", row[0], row[1], row[2]);
    }
};

QTEST_APPLESS_MAIN(CommandsTest)
#include "commands_test.moc"
