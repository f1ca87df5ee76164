// The prompt with real Prolog: queries, a user's program, and what stops one that runs away.

#include "prompt/prompt.h"

#include "support/reference.h"
#include "terminal/terminal.h"
#include "text/strings.h"

#include <QScopeGuard>

using namespace statewalk;
using namespace statewalk::prompt;
using namespace statewalk::testing;
using Awaiting = Conversation::Awaiting;

namespace {

struct User {
    std::string output;
    Prompt prompt;

    explicit User(const std::string& program = {}, bool polls = false, double seconds = 20)
        : prompt({.write = [this](std::string_view bytes) { output += bytes; },
                  .solve = [](const PuzzlePtr& puzzle, const SolveOptions& options,
                              const Host::Solved& solved) { solved(solve(*puzzle, options)); },
                  .polls = polls,
                  .secondsForAnswer = seconds}) {
        prompt.setProgram({program});
        prompt.start();
    }

    /// What is printed between the query's own line and the next prompt.
    QString ask(const std::string& query, const std::string& keysAfter = {}) {
        prompt.type(query);
        output.clear();
        prompt.type('\r' + keysAfter);
        while (prompt.awaiting() == Awaiting::NextAnswer)
            prompt.type(";");
        return QString::fromStdString(output.substr(0, output.rfind("\n\n?- "))).section('\n', 1);
    }
};

std::string original(const std::string& name) {
    return readReference("../originals/" + name);
}

} // namespace

#define VERIFY_HAS(text, words)                                                                    \
    if (const QString said = (text); !said.simplified().contains(words)) QFAIL(qPrintable(said))

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void aDirectiveThatRunsAwayIsNamedByItsLine() {
        const User user("a.\n:- a.\n:- repeat, fail.", false, 1);
        VERIFY_HAS(QString::fromStdString(user.output), "Line 3: Prolog gave no answer");
        QVERIFY(user.prompt.programIsFaulty());
    }

    void textInDoubleQuotesIsCodesExceptWhereOnlyTextWillDo() {
        User user("greet :- write(\"Hi\").\nprint(X) :- length(X,N), write(N).");
        QCOMPARE(user.ask("X = \"ab\"."), "X = [97,98].");
        QCOMPARE(user.ask("greet, format(\"~w ~s\", [\",\", \"you\"])."), "Hi, you\ntrue.");
        QCOMPARE(user.ask("string_concat(\"a\",\"b\",X)."), "X = \"ab\".");
        QCOMPARE(user.ask("atom_number(\"12\",X)."), "X = 12.");
        QCOMPARE(user.ask("print(\"abc\")."), "3\ntrue."); // the program's own gets codes
        User chooser(":- set_prolog_flag(double_quotes, chars).\nword(\"ab\").");
        QCOMPARE(chooser.ask("word(X), write(\"c\")."), "[c]\nX = [a,b].");
    }

    void aSignWithAHashIsNotTakenForAComment() {
        User user;
        VERIFY_HAS(user.ask("X = 5, X #= 6."), "does not offer constraints");
        VERIFY_HAS(user.ask("X is 2 #+ 3."), "missing");
        VERIFY_HAS(user.ask("use_module(library(clpfd))."), "does not offer the library");
        QCOMPARE(user.ask("X = 5. #= five"), "X = 5.");
        QCOMPARE(user.ask("hanoi_state(0,S) #== none"), user.ask("hanoi_state(0,S)."));
    }

    void portraysAClause() {
        QCOMPARE(User().ask("portray_clause((a(_X) :- b(_X)))."), "a(A) :-\n    b(A).\ntrue.");
    }

    void answersRealQueries() {
        User user;
        QCOMPARE(user.ask("X is 2+3."), "X = 5.");
        QCOMPARE(user.ask("member(X,[a,'B, c'])"), "X = a ;\nX = 'B, c'.");
        QCOMPARE(user.ask("write('50% (#'), X = Y, Z = f(X,_)."), "50% (#\nY = X,\nZ = f(X,_1).");
        QCOMPARE(user.ask("assert((p(X) :- q(X,_), X > 1))."), "true.");
        QCOMPARE(user.ask("listing(p)."), "p(A) :-\n    q(A, _),\n    A>1.\n\ntrue.");
        QCOMPARE(user.ask("write('Who? '), read(X).", "me.\r"), "Who? me.\nX = me.");
    }

    void joinsTheHanoiGoalsToProlog() {
        User user;
        QCOMPARE(user.ask("hanoi_state(1,S), \\+ S = [[]|_]."), "S = [[1],[],[]] ;\nfalse.");
        QCOMPARE(user.ask("findall(S,hanoi_state(5,S),_L), length(_L,N)."), "N = 243.");
        QCOMPARE(user.ask("hanoi_int(move (3,T), \"1 3 | | 2\", _), T > 1."), "T = 2 ;\nfalse.");
    }

    void explainsMistakes() {
        User user("a(1).\nb(X) :- X is one.\nc(1) c(2).\n");
        VERIFY_HAS(QString::fromStdString(user.output), "Line 3:");
        VERIFY_HAS(user.ask("b(X)."), "Line 2: Prolog cannot calculate with one");
        VERIFY_HAS(user.ask("a(X), X <= 3."), "as =<");
        VERIFY_HAS(user.ask("a(X). a(Y)."), "one query at a time");
        VERIFY_HAS(user.ask("X = f(X)."), "contains itself");
        VERIFY_HAS(user.ask("numlist(1,50000,L)."), "too long to show");
        VERIFY_HAS(user.ask("get_time(T), open(T,read,_)."), "does not offer open/3");
    }

    void theAnimatorDrawsTheReferenceBytes() {
        SKIP_WITHOUT_REFERENCE();
        User user(original("eight-puzzle-animator.pl"));
        QVERIFY(user.output.starts_with("\n\n    ****"));
        for (const auto& row : referenceRows("vt100/cases.tsv")) {
            const std::string waits = readReference("vt100/" + row[0] + ".waits");
            const std::string enters(std::ranges::count(waits, '\n'), '\r');
            QCOMPARE(user.ask("puzzle(" + row[1] + ").", enters).toStdString(),
                     readReference("vt100/" + row[0] + ".bytes") + "true.");
        }
        VERIFY_HAS(user.ask("puzzle(1/2/3/4/5/6/7/8/0)."), "blank-last");
    }

    void anEditedAnimatorDrawsTheEdit() {
        SKIP_WITHOUT_REFERENCE();
        const std::string program = original("eight-puzzle-animator.pl");
        User user(program);
        user.prompt.setProgram({QString(program.c_str()).replace("Hit", "Tap").toStdString()});
        VERIFY_HAS(user.ask("puzzle(1/2/3/8/0/4/7/6/5).", "\r"), "Tap ENTER");
    }

    void theHanoiOriginalAnswersAsTheBuiltInGoalsDo() {
        SKIP_WITHOUT_REFERENCE();
        const std::string query = "findall(M-T,(hanoi_state(3,S),hanoi_int(M,S,T)),L).";
        const QString answer = User(original("hanoi-search-graph.pl")).ask(query);
        QCOMPARE(answer.count("move("), 78);
        QCOMPARE(User().ask(query), answer);
    }

    void aProgramsPredicatesReplaceTheBuiltInGoals() {
        User user("hanoi(N) :- write(N). hanoi_state(2,mine).");
        QCOMPARE(user.ask("hanoi(3)."), "3\ntrue.");
        QCOMPARE(user.ask("hanoi_state(2,S)."), "S = mine.");
        user.ask("assert(queens(none)).");
        QCOMPARE(user.ask("queens(X)."), "X = none.");
    }

    void goesOnAfterARunaway() {
        User user(":- dynamic f/1. f(1). loop :- loop.", false, 1);
        user.ask("assert(f(2)).");
        VERIFY_HAS(user.ask("loop."), "asserted are gone");
        QCOMPARE(user.ask("f(X)."), "X = 1.");
        VERIFY_HAS(user.ask("repeat, tab(100000), fail."), "more than 1 MB");
        VERIFY_HAS(user.ask("repeat, hanoi_state(1,_), fail."), "no answer within");
        QCOMPARE(User(":- repeat, fail.", false, 0.3).prompt.awaiting(), Awaiting::Query);
    }

    void escapeStopsAQueryThatIsPolled() {
        User user("", true);
        const auto pollUntil = [&](const char* words) {
            return QTest::qWaitFor([&] {
                user.prompt.poll();
                return user.output.find(words) != std::string::npos;
            });
        };
        user.prompt.type("X is 6*7, write(X), repeat, fail.\r");
        QVERIFY(pollUntil("42"));
        user.prompt.type("\033");
        QVERIFY(user.prompt.idle());
        user.prompt.type("X is 7*8.\r");
        QVERIFY(pollUntil("X = 56."));
    }

    void animatesWithoutProlog() {
        const QByteArray usual = qgetenv("STATEWALK_SWIPL");
        const auto restore = qScopeGuard([&] { qputenv("STATEWALK_SWIPL", usual); });
        qputenv("STATEWALK_SWIPL", "/nonexistent");
        User user("a.");
        VERIFY_HAS(user.ask("X = 1."), "install");
        VERIFY_HAS(user.ask("hanoi(1).", "\r\r"), "true.");
    }

    void letsThroughOnlyWhatDraws() {
        const std::string bytes = "a\033]0;title\a\033[6n\033[c\033Z\005\033P$q\033\\\033[3J"
                                  "\033[?1049;5h\xc2\x9b\033[21t\033[2;3H\033[7mb";
        ProgramScreen screen;
        std::string shown;
        for (const char byte : bytes)
            shown += screen.filter({&byte, 1});
        QCOMPARE(shown, "a\033[?5h\033[2;3H\033[7mb");
    }

    void restoresTheTerminalsModes() {
        ProgramScreen screen;
        vt::Terminal terminal;
        terminal.feed(screen.filter("\033[5;6r\033[?6h\033(0\033[7m\033[3g\033[1"));
        terminal.feed(screen.handBack());
        terminal.feed("\033[1;1Hq\tq");
        QCOMPARE(terminal.screen().text({0, 0}, {0, 8}), "q       q");
        QVERIFY(!terminal.screen().pen().reverse);
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
