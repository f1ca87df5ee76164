// The lines that are proposed for a program that lacks its start, its goal or its moves.

#include "model/incomplete_setup.h"
#include "puzzles/catalog.h"

#include <QFile>
#include <QTest>

using namespace statewalk;

namespace {

QString proposalFor(const std::string& rules, const std::string& start = {}) {
    try {
        makePuzzle({.kind = "custom", .start = start, .source = rules});
    } catch (const IncompleteSetup& error) {
        return QString::fromStdString(error.standIn()->faults().back().proposal);
    }
    return {};
}

QString withoutComments(const QString& proposal) {
    QStringList lines = proposal.split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith('%'); });
    return lines.join(' ');
}

} // namespace

class BridgeTest : public QObject {
    Q_OBJECT

private slots:
    void eachConventionIsBridged() {
        const std::string ends = "initial(n(0)). final(n(3)).\n";
        for (const auto& [moves, step] : std::vector<std::pair<std::string, QString>>{
                 {"s(n(A), n(B)) :- B is A + 1.",
                  "step(to(After), Before, After) :- s(Before, After)."},
                 {"s(n(A), n(B), 2) :- B is A + 1.",
                  "step(to(After), Before, After, Cost) :- s(Before, After, Cost)."},
                 {"move(up, n(A), n(B)) :- B is A + 1.",
                  "step(Move, Before, After) :- move(Move, Before, After)."},
                 {"move(n(A), up, n(B)) :- B is A + 1. safe(n(A)) :- A < 9.",
                  "step(Move, Before, After) :- move(Before, Move, After), safe(After)."},
                 {"move(_, up). update(n(A), up, n(B)) :- B is A + 1. legal(_).",
                  "step(Move, Before, After) :- move(Before, Move), update(Before, Move, After), "
                  "legal(After)."},
                 {"next(n(A), [n(B), n(C)]) :- B is A + 1, C is A + 2.",
                  "step(to(After), Before, After) :- next(Before, A), member(After, A)."}})
            QCOMPARE(withoutComments(proposalFor(ends + moves)),
                     "start(State) :- initial(State). goal(State) :- final(State). " + step);
    }

    void aSearchInTheFileShowsAllThreeParts() {
        const QString proposal = proposalFor(
            "zug(B, A) :- B is A + 1. gut(A) :- A < 9. los :- suche(0, [0]).\n"
            "suche(4, _).\n"
            "suche(A, Seen) :- zug(B, A), gut(B), \\+ member(B, Seen), suche(B, [B|Seen]).");
        QCOMPARE(
            withoutComments(proposal),
            "start(0). goal(4). step(to(After), Before, After) :- zug(After, Before), gut(After).");
        QVERIFY(proposal.contains("% gut/1 stands outside the move"));
    }

    void aTestThatIsLeftOutIsNamed() {
        QVERIFY(proposalFor("start(0). goal(3). s(A, B) :- B is A + 1. safe(_, _).")
                    .contains("do not call safe/2"));
    }

    void aHalfWrittenFileGetsASkeleton() {
        QCOMPARE(withoutComments(proposalFor("start(jugs(0, 0)). double(A, B) :- B is 2 * A.")),
                 "goal(your_last_state). step(your_move, state_before, state_after).");
        QCOMPARE(withoutComments(
                     proposalFor("start(0). goal(1). s(A, B) :- t(A, B). t(A, B) :- s(A, B).")),
                 "step(your_move, state_before, state_after).");
    }

    void aStartMayBeGivenBesideTheFile() {
        const std::string rules = "goal(2). step(up, A, B) :- A < 2, B is A + 1.";
        QCOMPARE(withoutComments(proposalFor(rules)), "start(your_first_state).");
        QCOMPARE(proposalFor(rules, "0"), "");
    }

    void theOriginalPlaysATowerOfThree() {
        QFile file(STATEWALK_SOURCE_DIR "/../shared/originals/hanoi-search-graph.pl");
        if (!file.open(QFile::ReadOnly)) QSKIP("../shared/originals is not there.");
        const std::string rules = file.readAll().toStdString();
        const PuzzlePtr puzzle =
            makePuzzle({.kind = "custom", .source = rules + proposalFor(rules).toStdString()});
        QCOMPARE(puzzle->writeState(puzzle->start()), "[[1,2,3],[],[]]");
        QCOMPARE(puzzle->writeState(puzzle->goal()), "[[],[],[1,2,3]]");
        std::vector<Step> steps;
        puzzle->successors(puzzle->start(), steps);
        QCOMPARE(steps.size(), 2U);
    }
};

QTEST_GUILESS_MAIN(BridgeTest)
#include "bridge_test.moc"
