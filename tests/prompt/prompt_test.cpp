#include "prompt/prompt.h"

#include "model/random.h"
#include "support/reference.h"
#include "terminal/terminal.h"
#include "text/strings.h"

#include <QRegularExpression>

using namespace statewalk;
using namespace statewalk::prompt;
using namespace statewalk::testing;
using Awaiting = Conversation::Awaiting;

namespace {

/// A host that keeps everything it is told, and solves at once unless asked to be slow.
struct Desk {
    std::string output;
    vt::Terminal terminal;
    bool slow = false;
    std::function<void()> finishSearch;
    std::stop_token cancel;
    std::string animated;
    std::vector<int> steps;
    int halts = 0;

    Host host(bool interruptHalts = false) {
        return {.write =
                    [this](std::string_view bytes) {
                        output += bytes;
                        terminal.feed(vt::withCarriageReturns(bytes));
                    },
                .solve =
                    [this](const PuzzlePtr& puzzle, const SolveOptions& options,
                           const Host::Solved& solved) {
                        cancel = options.budget.cancel;
                        finishSearch = [=] { solved(solve(*puzzle)); };
                        if (!slow) solved(solve(*puzzle, options));
                    },
                .animationStarted =
                    [this](const PuzzlePtr& puzzle, const Path& path) {
                        animated =
                            puzzle->writeState(path.start) + " in " + std::to_string(path.length());
                    },
                .animationStepped = [this](int step) { steps.push_back(step); },
                .halted = [this] { ++halts; },
                .interruptHalts = interruptHalts};
    }

    [[nodiscard]] std::string cursorRow() const {
        const int row = terminal.screen().cursor().row;
        return terminal.screen().text({row, 0}, {row, vt::screenColumns - 1});
    }
};

struct Session : Desk {
    Prompt prompt{host()};

    Session() { prompt.start(); }

    std::string type(const std::string& keys) {
        output.clear();
        prompt.type(keys);
        return output;
    }
};

/// Everything printed between the query's own line and the next prompt.
std::string allAnswers(const std::string& query) {
    Session session;
    session.type(query + '\r');
    while (session.prompt.awaiting() == Awaiting::NextAnswer)
        session.prompt.type(";");
    const std::string answers = session.output.substr(session.output.find('\n') + 1);
    return answers.substr(0, answers.rfind("\n\n?- "));
}

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

} // namespace

class PromptTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheOriginalBanner() {
        const Session session;
        QVERIFY(session.output.starts_with("\n\n    ****"));
        QVERIFY(contains(session.output, "*  Enter 8-puzzle goals in the form ...    *"));
        QCOMPARE(session.cursorRow(), "?-");
    }

    void aTowerFollowsTheRuleNamedLast() {
        Session session;
        session.type("hanoi(2,adjacent).\r");
        QCOMPARE(session.animated, "[[1,2],[],[]] in 8");
    }

    void answersLikeProlog_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("answers");
        const auto row = [](const char* query, const char* answers) {
            QTest::newRow(query) << query << answers;
        };
        const char* oneRing = "S = [[1],[],[]] ;\nS = [[],[1],[]] ;\nS = [[],[],[1]] ;\nfalse.";
        row("hanoi_state(1,S).", oneRing);
        row(" ?- HANOI_STATE( 1 ,\u00a0S ) % one ring", oneRing);
        row("hanoi_int(M,[[],[],[1]],S,cyclic).", "M = move(3,1),\nS = [[1],[],[]] ;\nfalse.");
        row("hanoi_state(0,S).", "S = [[],[],[]] ;\nfalse.");
        row("hanoi_state(0,S), hanoi_int(M,S,T).", "false.");
        row("hanoi_state(2,[[1],[],[2]]).", "true.");
        row("hanoi_state(3,[[1],[],[2]]).", "false.");
        row("hanoi_state(2,[[],[2],_,D]).", "D = [] ;\nD = [1] ;\nfalse.");
        row("hanoi_state(1,[A,A,_]).", "A = [] ;\nfalse.");
        const char* threeMoves = "M = move(1,2),\nS = [[3],[1],[2]] ;\n"
                                 "M = move(1,3),\nS = [[3],[],[1,2]] ;\n"
                                 "M = move(3,2),\nS = [[1,3],[2],[]] ;\nfalse.";
        row("hanoi_int(M,[[1,3],[],[2]],S).", threeMoves);
        row("hanoi_int(M, 1 3 | | 2, S)", threeMoves);
        row("hanoi_int(move(3,To),[[1,3],[],[2]],_).", "To = 2 ;\nfalse.");
        row("hanoi_int(M,_,[[],[1],[]]).", "M = move(1,2) ;\nM = move(3,2) ;\nfalse.");
        row("hanoi_int(move(1, 2), 13//2, 3/1/2).", "true.");
        row("hanoi_int(move(3,1),[[1,3],[],[2]],S).", "false.");
    }

    void answersLikeProlog() {
        QFETCH(QString, query);
        QFETCH(QString, answers);
        QCOMPARE(QString::fromStdString(allAnswers(query.toStdString())), answers);
    }

    void answersInTheOriginalsOrder() {
        SKIP_WITHOUT_REFERENCE();
        for (const auto& [pegs, rings] : {std::pair("3", "2"), {"3", "3"}, {"4", "2"}}) {
            const std::string file = std::string(pegs) + "pegs-" + rings + ".txt";
            const std::string states =
                std::string("hanoi_state(") + rings + (*pegs == '4' ? ",4" : "") + ",S)";
            QString expected = readReference("hanoi/states-" + file).c_str();
            expected.replace(QRegularExpression("(.+)"), "S = \\1 ;");
            QCOMPARE(allAnswers(states + '.'), expected.toStdString() + "false.");

            expected = readReference("hanoi/moves-" + file).c_str();
            expected.replace(QRegularExpression("(.+)\t(.+)\t(.+)"),
                             "S = \\2,\nM = \\1,\nT = \\3 ;");
            QCOMPARE(allAnswers(states + ", hanoi_int(M,S,T)."), expected.toStdString() + "false.");
        }
    }

    void answersComeOneAtATime() {
        Session session;
        QVERIFY(session.type("hanoi_state(20,8,S).\r").ends_with("19,20],[],[],[],[],[],[],[]] "));
        QVERIFY(session.type(";").ends_with("19],[20],[],[],[],[],[],[]] "));
        QCOMPARE(session.type("\r"), ".\n\n?- ");
    }

    void takesAQueryOverSeveralLines() {
        Session session;
        session.type("%>   hanoi_state(2,State1),\r\n");
        QCOMPARE(session.cursorRow(), "|");
        QVERIFY(
            session.type("%+   hanoi_int(Move,State1,State2).\r\n")
                .ends_with("State1 = [[1,2],[],[]],\nMove = move(1,2),\nState2 = [[2],[1],[]] "));
    }

    void explainsWhatItCannotDo() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"hanoi_int(Move,State1,State2).", "number of rings"},
            {"hanoi_state(N,S).", "number of rings"},
            {"hanoi_state(21,S).", "up to 20"},
            {"hanoi_state(2,9,S).", "from 3 to 8"},
            {"hanoi_state(2).", "hanoi_state(2,S)."},
            {"hanoi_int(M,[[3,1],[],[2]],S).", "[[1,3],[],[2]]"},
            {"hanoy(3).", "Nothing defines hanoy/1"},
            {"hanoi_state(2,S), hanoi(S).", "on its own"},
            {"puzzle(0/8/1/2/4/3/7/6/7).", "twice"},
            {"puzzle(0/8/1.", "never closed"},
            {"halt).", "never opened"},
            {".", "no goal"},
            {"hanoi(21).", "20"},
            {"puzzle(" + std::string(3000, '1') + ").", "too long"},
            {"puzzle(1/2/3/4/5/6/7/8/0).", "blank-last"},
        };
        for (const auto& [query, words] : cases) {
            const std::string reply =
                QString::fromStdString(allAnswers(query)).simplified().toStdString();
            QVERIFY2(contains(reply, words), reply.c_str());
        }
    }

    void everyExampleInTheHelpWorks() {
        const QString help = QString::fromStdString(allAnswers("help."));
        int examples = 0;
        for (const auto& found : QRegularExpression(R"(\n  (\w+\(.*\)\.))").globalMatch(help)) {
            Session session;
            session.type(found.captured(1).toStdString() + '\r');
            QVERIFY2(session.prompt.awaiting() != Awaiting::Query, session.output.c_str());
            ++examples;
        }
        QVERIFY(examples >= 9);
    }

    void enterStepsTheAnimation() {
        Session session;
        QVERIFY(
            session.type("puzzle(0/8/1/2/4/3/7/6/5).\r").ends_with("Hit ENTER to step solver."));
        QCOMPARE(session.animated, "0/8/1/2/4/3/7/6/5 in 8");
        QCOMPARE(session.type("other keys"), "");
        session.type(std::string(8, '\r'));
        QCOMPARE(session.steps, (std::vector{1, 2, 3, 4, 5, 6, 7, 8}));
        QVERIFY(session.type("\r").ends_with("****\n\ntrue.\n\n?- "));
    }

    void readsBoardsAsPeopleWriteThem() {
        for (const std::string board :
             {"081243765", "0,8,1,2,4,3,7,6,5", "[[0,8,1],[2,4,3],[7,6,5]]", "{0,8,1,2,4,3,7,6,5}",
              "_ 8 1; 2 4 3; 7 6 5", "X81|243|765", ". 8 1\r2 4 3\r\r7 6 5",
              "3\r0 8 1\r2 4 3\r7 6 5\r", "3x3:0,8,1,2,4,3,7,6,5", "\t8\t1\r2\t4\t3\r7\t6\t5",
              "981243765, spiral"}) {
            Session session;
            session.type("puzzle(" + board + ").\r");
            QVERIFY2(session.animated == "0/8/1/2/4/3/7/6/5 in 8", session.output.c_str());
        }
    }

    void animatesTowers() {
        for (const auto& [query, animated] : {std::pair("hanoi(3).", "[[1,2,3],[],[]] in 7"),
                                              {"hanoi(3,4).", "[[1,2,3],[],[],[]] in 5"},
                                              {"hanoi([[1],[],[2]]).", "[[1],[],[2]] in 1"},
                                              {"hanoi([1],[],[2]).", "[[1],[],[2]] in 1"},
                                              {"hanoi(1//2,12//).", "[[1],[],[2]] in 3"}}) {
            Session session;
            session.type(std::string(query) + '\r');
            QCOMPARE(session.animated, animated);
        }
    }

    void keysWaitForASlowSolver() {
        Session session;
        session.slow = true;
        session.type("hanoi(3).\r\r\r");
        QVERIFY(session.steps.empty());
        session.finishSearch();
        QCOMPARE(session.steps, (std::vector{1, 2}));
    }

    void interruptCancelsTheSolver() {
        Session session;
        session.slow = true;
        session.type("hanoi(3).\rtyped ahead\x03");
        QVERIFY(session.cancel.stop_requested());
        const auto stale = session.finishSearch;
        session.type("hanoi(2).\r");
        stale();
        QCOMPARE(session.animated, "");
        session.finishSearch();
        QCOMPARE(session.animated, "[[1,2],[],[]] in 3");
    }

    void lateAnswerOutlivesThePrompt() {
        Desk desk{.slow = true};
        {
            Prompt prompt(desk.host());
            prompt.start();
            prompt.type("hanoi(3).\r");
        }
        desk.finishSearch();
        QCOMPARE(desk.animated, "");
    }

    void interruptStopsWhateverIsUnderWay() {
        for (const std::string keys :
             {"hanoi(3).\r\r", "hanoi_state(2,S).\r", "puzzle(\r", "hal"}) {
            Desk desk;
            Prompt prompt(desk.host(true));
            prompt.start();
            prompt.type(keys + '\x03');
            QCOMPARE(desk.cursorRow(), "?-");
            QCOMPARE(desk.halts, 0);
            prompt.type("\x03");
            QCOMPARE(desk.halts, 1);
        }
    }

    void haltsAndStartsAgain() {
        Session session;
        session.type("\x03halt.\r");
        QCOMPARE(session.type("help.\r"), "");
        session.prompt.start();
        session.type("\x04");
        QCOMPARE(session.halts, 2);
    }

    void editsTheLine() {
        Session session;
        session.type("hélp\x7f\x7f\177noi\033[Dx\033[H\033[C\033[3~a\033[F!");
        QCOMPARE(session.cursorRow(), "?- haoxi!");
        session.type("\033");
        session.type(std::string(100, 'a'));
        session.type("bc\x7f");
        QCOMPARE(session.cursorRow(), "?- " + std::string(75, 'a') + 'b');
    }

    void remembersEarlierLines() {
        Session session;
        session.type("one.\rtwo.\rdraft\033[A\033OA\033[A");
        QCOMPARE(session.cursorRow(), "?- one.");
        session.type("\033[B\033[B\033[B");
        QCOMPARE(session.cursorRow(), "?- draft");
    }

    void readsAPipeByLines() {
        Desk desk;
        Conversation conversation(desk.host());
        conversation.start();
        desk.output.clear();
        for (const char* line : {"\ufeffhanoi_state(1,S).\r", ";\r", "hanoi(2).", ""})
            conversation.readLine(line);
        QVERIFY(desk.output.starts_with(
            "hanoi_state(1,S).\nS = [[1],[],[]] ;\nS = [[],[1],[]] .\n\n?- hanoi(2).\n"));
        QCOMPARE(desk.steps, std::vector{1});
        conversation.endInput();
        QCOMPARE(desk.steps, (std::vector{1, 2, 3}));
        QCOMPARE(desk.halts, 1);
    }

    void neverEchoesACommand() {
        const std::string hostile = "puzzle(\033[2J\033]0;x\a\xc2\x9b\x9b\x0e).";
        Session typed;
        Desk piped;
        Conversation conversation(piped.host());
        conversation.start();
        conversation.readLine(hostile);
        for (const std::string& output : {typed.type(hostile + '\r'), piped.output})
            QCOMPARE(output.find_first_of("\033\a\x9b\x0e"), std::string::npos);
    }

    void survivesRandomTyping() {
        const std::vector<std::string> pieces{"hanoi_state(",
                                              "hanoi_int(",
                                              "puzzle(",
                                              "[[1],[],[2]]",
                                              "[",
                                              "]",
                                              ")",
                                              ").\r",
                                              ",",
                                              "2",
                                              "S",
                                              "_",
                                              ";",
                                              "\r",
                                              "\x7f",
                                              "\033[A",
                                              "\033[D",
                                              "\033",
                                              "\xe2",
                                              "move(",
                                              "-1",
                                              "."};
        Random random(3);
        Session session;
        for (int round = 0; round < 500; ++round) {
            for (int i = 0; i < 12; ++i)
                session.type(random.pick(pieces));
            session.type("\x03");
            QCOMPARE(session.cursorRow(), "?-");
        }
    }
};

QTEST_APPLESS_MAIN(PromptTest)
#include "prompt_test.moc"
