#include "command_line/read_setup.h"
#include "text/input_error.h"

#include <QTest>

using namespace statewalk;
using namespace statewalk::command_line;

namespace {

Arguments argumentsOf(const QString& line, Dialect dialect) {
    std::vector<std::string> words;
    for (const QString& word : line.split(' '))
        words.push_back(word.toStdString());
    const Options options{{"goal", "STATE"}, {"file", "PATH"}, {"h"}, {"v"}};
    return {{.options = options, .dialect = dialect}, words};
}

/// Each file holds its own name in angle brackets, except the one called "empty".
Setup setupOf(const QString& line, Dialect dialect) {
    const Arguments arguments = argumentsOf(line, dialect);
    arguments.expectPuzzle();
    return readSetup(arguments, [](const std::string& path) {
        return path == "empty" ? " \n" : '<' + path + '>';
    });
}

} // namespace

class ArgumentsTest : public QObject {
    Q_OBJECT

private slots:
    void bothProgramsReadTheUsualLinesAlike() {
        for (const Dialect dialect : {Dialect::Console, Dialect::Window}) {
            const Setup twoRings{.kind = "hanoi", .options = {{"rings", "2"}}};
            for (const char* line : {"hanoi --rings 2", "HANOI --RINGS 2", "--rings=2 hanoi",
                                     "hanoi --rings 2 --rings 2"})
                QCOMPARE(setupOf(line, dialect), twoRings);
            QCOMPARE(setupOf("tiles --goal spiral - 1 2 3", dialect).start, "- 1 2 3");
            QCOMPARE(setupOf("tiles -- -123", dialect).start, "-123");
            QCOMPARE(setupOf("tiles --file a", dialect).start, "<a>");
            QCOMPARE(setupOf("graph S --file a --estimates b --directed", dialect),
                     (Setup{.kind = "graph",
                            .start = "S",
                            .options = {{"directed", "yes"}, {"estimates", "<b>"}},
                            .source = "<a>"}));
        }
    }

    void bothProgramsRefuseBadUsage() {
        for (const Dialect dialect : {Dialect::Console, Dialect::Window})
            for (const char* line :
                 {"chess", "--rings 2", "tiles --rings 2", "tiles --what", "hanoi --rings",
                  "maze --diagonal=no", "tiles 1230 --file a", "tiles --file empty"})
                QVERIFY_THROWS_EXCEPTION(InputError, setupOf(line, dialect));
    }

    void aMapMayBeGivenSeveralGoals() {
        for (const Dialect dialect : {Dialect::Console, Dialect::Window}) {
            QCOMPARE(setupOf("graph --goal A --goal=B", dialect),
                     (Setup{.kind = "graph", .goal = "A", .moreGoals = {"B"}}));
            QCOMPARE(setupOf("tiles --goal spiral --goal spiral", dialect),
                     (Setup{.kind = "tiles", .goal = "spiral"}));
        }
    }

    void theWindowIsMoreLenient() {
        const auto expect = [](const char* line, const Setup& inWindow) {
            QCOMPARE(setupOf(line, Dialect::Window), inWindow);
            QVERIFY_THROWS_EXCEPTION(InputError, setupOf(line, Dialect::Console));
        };
        expect("hanoi --rings 2 --rings 3", {.kind = "hanoi", .options = {{"rings", "3"}}});
        expect("tiles --goal a --goal b", {.kind = "tiles", .goal = "b"});
        expect("hanoi --rule=", {.kind = "hanoi", .options = {{"rule", ""}}});
        expect("tiles --file --odd", {.kind = "tiles", .start = "<--odd>"});
        expect("graph -- --odd", {.kind = "graph", .start = "--odd"});
        expect("tiles ", {.kind = "tiles"});
    }

    void eachProgramKeepsItsMeaningOfALateWord() {
        QCOMPARE(setupOf("tiles 12 --goal 01 23", Dialect::Console).goal, "01 23");
        QCOMPARE(setupOf("tiles 12 --goal 0123 30", Dialect::Window).start, "12 30");
        QCOMPARE(setupOf("tiles 1 -- 2 3", Dialect::Console).start, "1 -- 2 3");
        QCOMPARE(setupOf("tiles 1 -- 2 3", Dialect::Window).start, "1 2 3");
    }

    void optionsOfOneLetterMayShareADash() {
        const Arguments arguments = argumentsOf("game.statewalk -vh", Dialect::Window);
        QVERIFY(arguments.has("h") && arguments.has("v"));
        QCOMPARE(arguments.firstOperand(), "game.statewalk");
        QCOMPARE(argumentsOf("graph -hat", Dialect::Window).start(), "-hat");
    }
};

QTEST_APPLESS_MAIN(ArgumentsTest)
#include "arguments_test.moc"
