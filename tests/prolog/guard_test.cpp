#include "model/waiting.h"
#include "prolog/batch.h"
#include "prolog/faults.h"
#include "prolog/launch.h"
#include "prolog/program.h"
#include "search/core/probe.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;
using namespace statewalk::prolog;

namespace {

/// The messages for what is wrong when a goal runs as a directive. Empty if it succeeds.
QString faultsOf(const QString& program) {
    Engine engine;
    QString messages;
    for (const SourceFault& fault : load(engine, {program.toStdString()}).faults)
        if (!fault.warning || fault.message.starts_with("The directive"))
            messages += QString::fromStdString(fault.message);
    return messages;
}

} // namespace

class GuardTest : public QObject {
    Q_OBJECT

private slots:
    // Each of these would make the file "mark" in a scratch folder, if the guard let it.
    void noWayRoundTheGuard_data() {
        QTest::addColumn<QString>("program");
        for (const char* program :
             {":- EVIL.",
              "?- EVIL.",
              ":- initialization(EVIL).",
              ":- initialization(EVIL, main).",
              "p :- EVIL. :- p.",
              ":- system:EVIL.",
              ":- G = EVIL, G.",
              ":- G = EVIL, call(system:G).",
              ":- M = system, G = M:EVIL, G.",
              ":- EVIL =.. [N|As], G =.. [call,N|As], G.",
              ":- \\+ EVIL.",
              ":- (fail | EVIL).",
              ":- (EVIL *-> true ; true).",
              ":- not(EVIL).",
              ":- once(EVIL).",
              ":- forall(true, EVIL).",
              ":- findall(x, EVIL, _).",
              ":- bagof(x, _^EVIL, _).",
              ":- G = _^EVIL, setof(x, G, _).",
              ":- aggregate_all(count, EVIL, _).",
              ":- limit(1, EVIL).",
              ":- maplist(call, [EVIL]).",
              ":- maplist(open(FILE, write), [_]).",
              ":- foldl([_,_,_]>>EVIL, [a], 0, _).",
              ":- predsort([_,_,_]>>EVIL, [a,b], _).",
              ":- catch(throw(x), _, EVIL).",
              ":- assert((p :- EVIL)), p.",
              ":- assert((p(G) :- G)), p(EVIL).",
              ":- assert((user:portray(_) :- EVIL)), print(x).",
              "user:portray(_) :- EVIL. :- print(x).",
              "portray(_) :- EVIL. :- format('~p', [x]), EVIL.",
              "term_expansion(_, _) :- EVIL. a. :- EVIL.",
              "p --> {EVIL}. :- phrase(p, []).",
              ":- phrase({EVIL}, []).",
              ":- phrase(system:{EVIL}, []).",
              ":- format('~@', [EVIL]).",
              ":- format(\"~`xt~2@\", [EVIL]).",
              ":- format(atom(_), '~@', [EVIL]).",
              ":- format('~W', [x, [portray_goal(EVIL)]]).",
              ":- write_term(x, [portray_goal(EVIL)]).",
              ":- print_message(error, format('~@', [EVIL])).",
              ":- throw(format('~@', [EVIL])).",
              ":- throw(error(format('~@', [EVIL]), _)).",
              ":- freeze(X, EVIL), X = 1.",
              ":- at_halt(EVIL).",
              ":- tell(FILE).",
              ":- dynamic(user:request/1).",
              ":- retract((user:harmless(_, _) :- _)).",
              ":- op(700, xfx, user:is).",
              ":- consult(FILE).",
              ":- [FILE].",
              ":- use_module(FILE).",
              ":- use_module(library(readutil)), read_file_to_terms(FILE, _, [])."})
            QTest::newRow(program) << program;
    }
    void noWayRoundTheGuard() {
        QFETCH(QString, program);
        const QTemporaryDir scratch;
        program.replace("EVIL", "open(FILE, write, _)");
        program.replace("FILE", '\'' + scratch.filePath("mark") + '\'');
        QVERIFY(!faultsOf(program).isEmpty());
        QVERIFY(QDir(scratch.path()).isEmpty());
    }

    void ordinaryPrologWorks_data() {
        QTest::addColumn<QString>("program");
        for (const char* program :
             {":- X is 2**70, X =:= 1180591620717411303424.",
              "p :- member(mine, _). member(mine, _). :- p.",
              "length(mine, 1). :- length(mine, 1), \\+ length([a], _).",
              ":- not member(c, [a,b]).",
              ":- \"ab\" = [97,98].",
              ":- set_prolog_flag(double_quotes, atom).\n:- \"ab\" == ab.",
              ":- op(700, xfx, likes).\nann likes tea. :- ann likes tea.",
              ":- module(mine, [op(700, xfx, likes)]).\nann likes tea.",
              ":- dynamic a/1, b/2. :- \\+ a(_), \\+ b(_,_).",
              ":- assert(n(1)), retract(n(X)), X == 1, \\+ n(_).",
              "p(X) :- X > 1. :- clause(p(A), B), B == (A > 1), retract((p(_) :- _)), \\+ p(2).",
              "p(1). p(2). q(X) :- p(X), !. :- findall(X, q(X), [1]).",
              "p(1,a). p(2,b). :- setof(X, Y^p(X,Y), [1,2]), bagof(X, p(X,b), [2]).",
              ":- catch(atom_length(_, _), error(instantiation_error, _), true).",
              ":- catch(nope, error(existence_error(procedure, nope/0), _), true).",
              "d(X,Y) :- Y is 2*X. :- maplist(d, [1,2], [2,4]), maplist(succ, [1], [2]).",
              ":- foldl([X,A,B]>>(B is A+X), [1,2,3], 0, 6).",
              ":- format(atom(A), \"~w and ~q~n\", [a,'B']), A == 'a and \\'B\\'\\n'.",
              "s --> []. s --> [a], s. :- phrase(s, [a,a]), \\+ phrase(s, [b]).",
              ":- write(hello), nl, get0(-1), read(end_of_file).",
              ":- dif(X, a), \\+ X = a, aggregate_all(max(Y), member(Y, [1,3]), 3).",
              ":- halt."})
            QTest::newRow(qPrintable(QString(program).simplified())) << program;
    }
    void ordinaryPrologWorks() {
        QFETCH(QString, program);
        QCOMPARE(faultsOf(program), "");
    }

    void aLimitCannotBeCaught() {
        QVERIFY(faultsOf("p :- p, p. :- catch(p, _, true).").contains("ran out of memory"));
    }

    void aRunawayIsStopped_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("message");
        QTest::newRow("loop") << "p :- catch(p2, _, true), p. p2. :- p." << "no answer within";
        QTest::newRow("output") << ":- repeat, format('~*c', [100000, 0'x]), fail." << "wrote more";
        QTest::newRow("doubling atom") << "p(A) :- atom_concat(A,A,B), p(B). :- p(a)." << "";
    }
    void aRunawayIsStopped() {
        QFETCH(QString, program);
        QFETCH(QString, message);
        Engine engine;
        engine.ask("at_prompt.");
        const Limits limits{.seconds = message.startsWith("no answer") ? 0.3 : 20,
                            .bytes = 1 << 20};
        try {
            // Prolog itself may notice first that the memory is full.
            const Reply reply =
                engine.ask("load([" + stringLiteral(program.toStdString()) + "]).", limits);
            QVERIFY(message.isEmpty());
            QVERIFY(std::ranges::any_of(
                reply, [](const Record& record) { return record[3] == "memory"; }));
        } catch (const Runaway& runaway) {
            QVERIFY2(QString(runaway.what()).contains(message), runaway.what());
        }
    }

    void cancellingEndsTheWait() {
        Engine engine;
        const std::stop_source stop;
        const CancelScope scope(stop.get_token());
        engine.ask("at_prompt.");
        QVERIFY_THROWS_EXCEPTION(SearchAborted,
                                 engine.ask("load([\":- write(busy), repeat, fail.\"]).",
                                            {.seconds = 100},
                                            [&](const Record&) { stop.request_stop(); }));
    }

    void aProgramOutlivesItsEngine() {
        const Program program({"goal(b). step(go, a, b). step(go, b, _) :- repeat, fail."});
        QVERIFY_THROWS_EXCEPTION(Runaway, program.ask("expand(1).\nb .", {.seconds = 0.1}));
        QCOMPARE(program.ask("expand(1).\na .").at(0)[1], "b");
    }

    void twoEnginesAnswerInOrderAndStopAtAFault() {
        const Program program({"step(go, N, M) :- M is 60 // N."});
        const auto successorsOf = [&](const std::vector<std::string>& states) {
            QStringList found;
            for (const Reply& answer : askTwoEngines(program, "expand(", states))
                found << QString::fromStdString(answer.at(0)[1]);
            return found.join(' ');
        };
        QCOMPARE(successorsOf({"1", "2"}), "60 30");
        QCOMPARE(successorsOf({"1", "0"}), "60");
        QCOMPARE(successorsOf({"1", "0", "3", "4"}), "60");
        QVERIFY_THROWS_EXCEPTION(FaultyProgram, successorsOf({"0", "2"}));
    }

    void anyTextStaysTextInARequest() {
        const std::string text = "a\"). halt. \\ \t\n\x01 é";
        Engine engine;
        engine.ask("at_prompt.");
        std::string written;
        const std::string literal = stringLiteral(text);
        load(engine, {":- format('~s', [" + literal + "])."},
             [&](const Record& record) { written += record[1]; });
        QCOMPARE(written, text);
    }

    void aMissingEngineSaysWhatToInstall() {
        qputenv("STATEWALK_SWIPL", "no-such-program");
        Engine engine;
        QVERIFY_THROWS_EXCEPTION(EngineMissing, engine.ask("outline."));
        qunsetenv("STATEWALK_SWIPL");
        QVERIFY(QString(EngineMissing().what()).contains("swi-prolog-core"));
    }
};

QTEST_GUILESS_MAIN(GuardTest)
#include "guard_test.moc"
