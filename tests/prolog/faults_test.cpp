#include "model/incomplete_setup.h"
#include "puzzles/catalog.h"

#include <QTest>

#include <algorithm>

using namespace statewalk;

namespace {

/// The faults of a puzzle whose first line is a start and a goal, and whose other lines are these.
std::vector<SourceFault> faultsOf(const QString& lines) {
    try {
        return makePuzzle(
                   {.kind = "custom", .source = "start(0). goal(9).\n" + lines.toStdString()})
            ->faults();
    } catch (const IncompleteSetup& incomplete) {
        return incomplete.standIn()->faults();
    }
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultIsNamedAtItsLine_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* lines, int line, const char* words) {
            QTest::newRow(qPrintable(QString(lines).simplified())) << lines << line << words;
        };
        row("step(a,0,1)\nstep(b,1,2).", 2, "full stop is missing");
        row("step(a,0,1). % no stop\nstep(b,1,2)\n\n% the end\n", 3, "needs a full stop");
        row("step(a,X,Y) :- Y is X+1\nstep(b,1,2).", 2, "full stop at its end, or a comma");
        row("step(a,X,Y) :-\n  X < 3\n  Y is X+1.", 3, "comma is missing");
        row("step(a,X,Y) :- X < 3.\n  Y is X+1.", 3, "where it needs a comma");
        row("step(a,X,Y) X < 3, Y is X+1.", 2, ":- to begin a rule");
        row("step(a,X,Y) :- X < 3,\n .", 2, "after this comma");
        row("step(a,0,\n  f(1).\nstep(b,1,2).", 2, "never closed");
        row("step(a,0,1)).", 2, "closes no bracket");
        row("step(a,X,Y) :- X < 3,\n  Y is X+1,\nstep(b,X,Y) :- Y is 2*X.", 3, "not with a comma");
        row("step(a,X,Y) :- Y #= X+1.", 2, "constraints");
        row("step(a,0,1).\nstep(your_move, state_before, state_after).", 3, "your_move only shows");
        row("step (a,0,1).", 2, "no space between");
        row("Step(a,0,1).", 2, "capital letter");
        row("step(a,0,1).step(b,1,2).", 2, "space or a new line");
        row("step('a,0,1).\nstep(b,1,2).", 2, "quote is not closed");
        row("step(‘a’,0,1).", 2, "word processors");
        row("// moves\nstep(a,0,1).", 2, "comment begins with %");
        row("% 😀😀😀😀😀😀 <= 'x\nstep(a,X,1) :-\n X <= 3.", 4, "=<");
        row("step(a,X,1) :- X != 3.", 2, "\\=");
        row("step(a,X,1) :- X > 0 and X < 3.", 2, "comma for");
        row("step(a,0,1).\nstep(b,X,Y) :- Y is X + Z, Z = 1.", 3, "no value yet");
        row("step(a,X,Y) :- next(X,Y).\nnext(X,Y) :- X < 5, Y is x + 1.", 3, "not a number");
        row("step(a,0,1).\nstep(b,1,Y) :- Y is 1/0.", 3, "divides by zero");
        row("step(a,0,1).\nstep(b,X,Y) :- nxet(X,Y).", 3, "Nothing defines nxet/2");
        row("next(0,1).\nstep(b,X,X) :- next(X).", 3, "different number of arguments");
        row("step(a,0,1).\nstep(b,1,f(_)).", 3, "From 1, this leads to f(_)");
        row("step(a,0,1).\nstep(Go,1,2).", 3, "gives the move _");
        row("step(a,0,1).\nstep(b,1,X) :- X = f(X).", 3, "contains itself");
        row("step(a,0,1,1).\nstep(b,1,2,1+1).", 3, "the cost 1+1");
        row("step(a,0,1,-1).", 2, "the cost -1");
        row("step(a,0,1).\nestimate(h,0,1).", 3, "gives no value for 1");
        row("step(a,0,1).\nestimate(h,_,far).", 3, "the estimate far");
        // It runs out of memory, or on a busy machine out of time. The advice is the same.
        row("step(a,X,Y) :- up(X,Y).\nup(X,Y) :- up(X,Z), Y is Z+1.", 3, "calls itself for ever");
        row("step(a,X,X) :- spin.\nspin :- spin.", 3, "no answer within 2 seconds");
        row("step(a,0,1).\ngoal(X) :- goal(X).", 3, "no answer within 2 seconds");
        row(":- true.\n:- repeat, fail.\nstep(a,0,1).", 3, "no answer within 2 seconds");
        row("step(a,0,1).\nstep(b,0,2,5).", 3, "Give a cost to all");
        row("step(a,X,Y) :- Y is X+1,\n  \\+ seen(Y), assert(seen(Y)).\n:- dynamic seen/1.", 2,
            "cannot use assert");
        row(":- use_module(library(clpfd)).\nstep(a,X,Y) :- Y #= X+1.", 2, "library clpfd");
        row("step(a,0,1).\nestimate(0,1).", 3, "three arguments");
        row("step(a,0,1).\n:- dynamic step/4.", 2, "Give a cost to all");
        row("step(a,0,1).\n:- assert(estimate(0,1)).", 0, "three arguments");
        row("step(a,0,1).\nstart(1).", 0, "two starts");
    }
    void aFaultIsNamedAtItsLine() {
        QFETCH(QString, lines);
        QFETCH(int, line);
        QFETCH(QString, words);
        const std::vector<SourceFault> faults = faultsOf(lines);
        const auto error = std::ranges::find(faults, false, &SourceFault::warning);
        QVERIFY(error != faults.end());
        QVERIFY2(QString::fromStdString(error->message).contains(words), error->message.c_str());
        QCOMPARE(error->line, line);
    }

    void aSyntaxErrorHasAColumn() { QCOMPARE(faultsOf("step(é,X,1) :- X <= 3.").at(0).column, 18); }

    void aSlipThatIsGoodPrologGetsAWarning() {
        for (const auto& [line, words] : {std::pair{"step(b,N,M) :- N == 0, M = N+1.", "write is"},
                                          {"step(b,N,M) :- (N < 0 -> M == N+1).", "write is"},
                                          {"step(b,N,M) :- N mod 2 = 0, M is N+1.", "=:="},
                                          {"step(b,N,N) :- N is N+1.", "never changes"},
                                          {"step(b,n,m) :- n < 5, m is n+1.", "capital letter"},
                                          {"step(b,N,N+1) :- N == 0.", "not worked out"},
                                          {"step(0,1).", "step needs 3"},
                                          {"goal(0,1).", "goal needs 1"},
                                          {"stpe(b,0,1).", "If you meant step"},
                                          {"goals(1).", "If you meant goal"},
                                          {"step(\"b\",0,1).", "single quotes"},
                                          {"step(b,9,X) :- X is 1/0.", "divides by zero"}}) {
            const std::vector<SourceFault> faults = faultsOf(QString("step(a,0,9).\n") + line);
            QVERIFY2(faults.size() == 1 && faults[0].warning && faults[0].line == 3, line);
            QVERIFY2(QString::fromStdString(faults[0].message).contains(words), line);
        }
    }

    void soundRulesGetNoWarning() {
        for (const char* rules :
             {"start(0). goal(1). step(go,A,B) :- step(A,B). step(0,1).",
              "start(a-0). goal(a-1). step(go,X-0,X-1).",
              "start(0). goal(3). step(go,N,M) :- N < 3, M is max(N + 1, floor(pi) - \"a\").",
              "start([]). goal([a]). step(go,[],[a]). spare(1)."})
            QVERIFY2(makePuzzle({.kind = "custom", .source = rules})->faults().empty(), rules);
        for (const Example& example : findKind("custom").examples)
            QVERIFY2(makePuzzle(example.setup)->faults().empty(), example.title.c_str());
    }

    void aGoalOfAnotherShapeGetsAWarning() {
        const Setup setup{.kind = "custom",
                          .source = "start(j(0,0)).\ngoal(j(2)).\nstep(a,j(0,0),j(2,0))."};
        const SourceFault fault = makePuzzle(setup)->faults().at(0);
        QVERIFY(fault.message.starts_with("The goal j(2) has a different number of parts"));
        QCOMPARE(fault.line, 2);
    }

    void rulesWorkInSpiteOfAWarning() {
        const std::vector<SourceFault> faults = faultsOf("step(a,0,1).\nspare(Lonely) :- nothing.");
        QCOMPARE(faults.size(), 2U);
        for (const SourceFault& fault : faults)
            QVERIFY(fault.warning && fault.line == 3);
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
