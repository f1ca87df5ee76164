#include "puzzles/catalog.h"
#include "session/opening.h"
#include "text/input_error.h"

#include <QTest>

using namespace statewalk;

namespace {
const std::string roads = "road(a,b,1).\nroad(b,c,2).\nroad(c,d,3).\n";
const std::string counting = "start(0).\ngoal(2).\nstep(up, A, B) :- A < 2, B is A + 1.\n";
} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void pastedPrologFindsItsPuzzle() {
        for (const char* kind : {"tiles", "maze", "graph", "custom"}) {
            const PuzzlePtr shown = makePuzzle({kind});
            QCOMPARE(openingOfPaste(*shown, roads).puzzle()->kindName(), "graph");
            for (const std::string& rules : {counting, counting + "step(down, A B)."})
                QCOMPARE(openingOfPaste(*shown, rules).puzzle()->setup().source, rules);
        }
    }

    void aPastedStateIsAStart() {
        const PuzzlePtr pasted = openingOfPaste(*makePuzzle({"custom"}), "jugs(3,0).").puzzle();
        QCOMPARE(pasted->writeState(pasted->start()), "jugs(3,0)");
    }

    void aPasteThatCouldBeEitherSaysSo() {
        const Opening opening =
            openingOfPaste(*makePuzzle({"tiles"}), roads + "move(X,Y) :- road(X,Y,_).");
        QVERIFY(opening.questions.find("To use its rules instead") != std::string::npos);
    }

    void aProgramThatIsNoGraphIsRules() {
        const PuzzlePtr shown = makePuzzle({"tiles"});
        const std::string begun = "holds(small, 3).\nholds(big, 5).\nstart(jugs(0, 0)).\n";
        QCOMPARE(openingsOfFile(*shown, begun).at(0).puzzle()->kindName(), "custom");
        QCOMPARE(openingOfPaste(*shown, begun).puzzle()->kindName(), "custom");
        QVERIFY_THROWS_EXCEPTION(InputError, openingsOfFile(*shown, roads + "road(d,e,-1)."));
    }

    void addedClausesStayWithTheirProgram() {
        const PuzzlePtr shown =
            makePuzzle({.kind = "custom", .options = {{"with", "goal(1)."}}, .source = counting});
        const auto openings = openingsOfFile(*shown, counting + "% Another file\n");
        QVERIFY(!openings.at(0).puzzle()->setup().options.contains("with"));
    }

    void onlyPrologMayWaitForProlog() {
        QVERIFY(mayNeedProlog(roads));
        QVERIFY(mayNeedProlog(counting));
        QVERIFY(!mayNeedProlog("from,to\na,b"));
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "opening_test.moc"
