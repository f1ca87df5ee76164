#include "run_cli.h"
#include "support/reference.h"

using namespace statewalk;
using namespace statewalk::testing;

namespace {

/// Output of which only what has been flushed can be seen.
struct Display : std::stringbuf {
    std::size_t visible = 0;

    int sync() override {
        visible = view().size();
        return 0;
    }
};

/// Types a line whenever asked, and notes how many bytes were on display by then.
struct Typist : std::streambuf {
    Display display;
    std::string line = "any keys\r\n";
    std::string waits;

    int_type underflow() override {
        waits += std::to_string(display.visible) + '\n';
        setg(line.data(), line.data(), line.data() + line.size());
        return line.front();
    }
};

std::string waitsOf(const std::string& board, const std::string& moves) {
    Typist typist;
    std::istream in(&typist);
    std::ostream out(&typist.display);
    cli::run({"animate", "tiles", board, "--moves", moves}, {in, out, out});
    return typist.waits;
}

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

} // namespace

class AnimateTest : public QObject {
    Q_OBJECT

private slots:
    void equalsTheOriginal() {
        SKIP_WITHOUT_REFERENCE();
        for (const auto& row : referenceRows("vt100/cases.tsv")) {
            const Result result = runCli({"animate", "tiles", row[1], "--moves", row[2]});
            QCOMPARE(result.exit, 0);
            QCOMPARE(result.out, readReference("vt100/" + row[0] + ".bytes"));
            QCOMPARE(waitsOf(row[1], row[2]), readReference("vt100/" + row[0] + ".waits"));
        }
    }

    void waitsOnceMoreThanItMoves() { QCOMPARE(waitsOf("123/840/765", "left"), "1561\n5421\n"); }

    void solvesFirstWithoutMoves() {
        const Result result = runCli({"animate", "hanoi", "--rings", "2"});
        QCOMPARE(result.exit, 0);
        QVERIFY(contains(result.out, "[move(1,2),move(1,3),move(2,3)]"));
        QCOMPARE(result.out, runCli({"animate", "hanoi", "12//", "--moves", "1-2 1-3 2-3"}).out);
    }

    void playsMovesThatDoNotSolve() {
        QCOMPARE(runCli({"animate", "tiles", "123/456/780", "--moves", "up"}).exit, 0);
    }

    void namesAnIllegalMoveAndDrawsNothing() {
        const Result result = runCli({"animate", "tiles", "081243765", "--moves", "right up"});
        QCOMPARE(result.exit, 2);
        QCOMPARE(result.out, "");
        QVERIFY2(contains(result.err, "ove 2") && contains(result.err, "up"), result.err.c_str());
    }

    void saysWhyThereIsNothingToPlay() {
        const Result unreachable = runCli({"animate", "tiles", "123456780"});
        QCOMPARE(unreachable.exit, 1);
        QCOMPARE(unreachable.out, "");
        QVERIFY(contains(unreachable.err, "blank-last"));
        QCOMPARE(runCli({"animate", "tiles", "--algorithm", "astar", "--max-nodes", "2"}).exit, 3);
    }

    void promptReadsLinesUntilHalt() {
        const Result result = runCli({"prompt"}, "hanoi_state(1,S).\n;\n\nhalt.\nhelp.\n");
        QCOMPARE(result.exit, 0);
        QVERIFY(result.out.ends_with("S = [[1],[],[]] ;\nS = [[],[1],[]] .\n\n?- halt.\n"));
    }

    void promptAnimatesAsTheCommandDoes() {
        QVERIFY(contains(runCli({"prompt"}, "puzzle(0/8/1/2/4/3/7/6/5).").out,
                         runCli({"animate", "tiles", "0/8/1/2/4/3/7/6/5"}).out));
    }

    void promptReadsAScriptAsWindowsSavesIt() {
        const std::string script = "% two answers\r\nhanoi_state(1,S).\r\n;\r\n";
        std::string wide = "\xff\xfe";
        for (const char letter : script)
            wide += {letter, '\0'};
        const std::string expected = runCli({"prompt"}, "\nhanoi_state(1,S).\n;\n").out;
        for (const std::string& saved : {script, "\xef\xbb\xbf" + script, wide})
            QCOMPARE(runCli({"prompt"}, saved).out, expected);
    }

    void promptRefusesAnEndlessLineAndGoesOn() {
        const std::string endless(1'000'000, '(');
        const Result result = runCli({"prompt"}, endless + "\nhanoi_state(0,S).");
        QVERIFY(contains(result.out, "too long") && contains(result.out, "S = [[],[],[]]"));
        QVERIFY(result.out.size() < 5000);
    }
};

QTEST_APPLESS_MAIN(AnimateTest)
#include "animate_test.moc"
