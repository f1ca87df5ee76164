// Heuristics that a user writes in Prolog, for the built-in puzzles.

#include "analysis/heuristic_check.h"
#include "files/saved_game.h"
#include "model/incomplete_setup.h"
#include "model/random.h"
#include "model/stage.h"
#include "model/waiting.h"
#include "puzzles/catalog.h"
#include "search/solve.h"

#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;

namespace {

PuzzlePtr withText(Setup setup, const std::string& text) {
    setup.options["heuristic-file"] = text;
    return makePuzzle(setup);
}

/// The tiles' template, with another last line for a tile.
std::string tilesNeeding(const char* moves) {
    QString text =
        QString::fromStdString(findKind("tiles").heuristicTemplate(*makePuzzle({"tiles"})));
    return text.replace("min(1, Rows * Columns)", moves).toStdString();
}

double ownAtStart(const PuzzlePtr& puzzle) {
    return puzzle->heuristic("mine").estimate(puzzle->start());
}

PuzzlePtr standInFor(const Setup& setup, const std::string& text) {
    try {
        withText(setup, text);
    } catch (const IncompleteSetup& incomplete) {
        return incomplete.standIn();
    }
    return nullptr;
}

const Setup textbookBoard{"tiles", "724506831", "blank-first"};
const Setup smallBoard{"tiles", "4 5 0 / 1 2 3", "blank-last"};

} // namespace

class OwnHeuristicsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplateWorksAsItStands() {
        for (const PuzzleKind& kind : catalog()) {
            Setup setup = kind.name == "tiles" ? smallBoard : kind.examples.front().setup;
            const std::string text = kind.heuristicTemplate(*makePuzzle(setup));
            (kind.writtenInProlog ? setup.source : setup.options["heuristic-file"]) += '\n' + text;
            const PuzzlePtr puzzle = makePuzzle(setup);
            QVERIFY2(puzzle->faults().empty(), kind.name.c_str());
            QVERIFY2(puzzle->heuristic("mine").admissible, kind.name.c_str());
            const Outcome found = solve(*puzzle, {.heuristic = "mine"});
            QCOMPARE(found.heuristic, "mine");
            QVERIFY(found.optimal);
            QCOMPARE(found.path.cost(), solve(*puzzle, {.algorithm = "ucs"}).path.cost());
            QCOMPARE(kind.heuristicTemplate(*puzzle), kind.writtenInProlog ? "" : text);
        }
    }

    void theTilesTemplateBecomesTheTextbooksHeuristics() {
        Random random(1);
        for (const auto& [moves, builtIn] :
             {std::pair{"Rows + Columns", "manhattan"}, {"min(1, Rows + Columns)", "misplaced"}})
            for (const char* size : {"3x3", "4x4", "2x5"}) {
                const auto puzzle =
                    withText({.kind = "tiles", .options = {{"size", size}}}, tilesNeeding(moves));
                const Heuristic own = puzzle->heuristic("mine");
                const Heuristic known = puzzle->heuristic(builtIn);
                for (int board = 0; board < 200; ++board) {
                    const State state = puzzle->shuffled(Difficulty::Hard, random);
                    QCOMPARE(own.estimate(state), known.estimate(state));
                }
            }
    }

    void anUncheckedHeuristicPromisesNothing() {
        const auto puzzle = withText(textbookBoard, tilesNeeding("Rows + Columns"));
        const Outcome own = solve(*puzzle, {.heuristic = "mine"});
        QCOMPARE(own.counters, solve(*puzzle, {"astar", "manhattan"}).counters);
        QCOMPARE(own.path.length(), 26);
        QVERIFY(!own.optimal);
        QCOMPARE(own.lowerBound, 0.0);
        QVERIFY(own.reason.find("not been shown") != std::string::npos);
    }

    void theCheckFindsAnOverestimate() {
        const auto puzzle = withText(smallBoard, tilesNeeding("3 * (Rows + Columns)"));
        std::optional<Overestimate> found;
        checkHeuristics(*puzzle, {puzzle->heuristic("mine")}, {},
                        [&](const HeuristicCheck& check) { found = check.overestimates.clearest; });
        QCOMPARE(found.value_or(Overestimate()).h, 3.0);
        QCOMPARE(found.value_or(Overestimate()).trueCost, 1.0);
        const Outcome outcome = solve(*puzzle, {"astar", "mine"});
        QVERIFY(!outcome.optimal);
        QVERIFY(outcome.reason.find("is too high") != std::string::npos);
    }

    void whatWasShownForOneGoalDoesNotHoldForAnother() {
        const auto puzzle =
            withText({.kind = "graph", .start = "a", .goal = "c", .source = "a b 1\nb c 1\n"},
                     "estimate(mine, a, _, 2). estimate(mine, _, _, 0).");
        QVERIFY(puzzle->heuristic("mine").admissible);
        const State b = puzzle->stepsFrom(puzzle->start()).front().state;
        QVERIFY(!puzzle->between(puzzle->start(), b)->heuristic("mine").admissible);
    }

    void aBuiltInNameGoesToTheUser() {
        const auto puzzle = withText(textbookBoard, "estimate(manhattan, _, _, 1).");
        QCOMPARE(puzzle->heuristic("manhattan").estimate(puzzle->start()), 1.0);
        QCOMPARE(puzzle->heuristic("built-in-manhattan").estimate(puzzle->start()), 18.0);
        QVERIFY(solve(*puzzle).optimal);
    }

    void aGraphsNamesAreData() {
        for (const auto& [name, term] : {std::pair{"Arad", "'Arad'"},
                                         {"Rimnicu Vilcea", "'Rimnicu Vilcea'"},
                                         {"12", "12"},
                                         {"007", "'007'"},
                                         {"_", "'_'"},
                                         {"mod", "mod"},
                                         {"end_of_file", "end_of_file"},
                                         {"Brașov", "'Brașov'"},
                                         {"it's). halt. %", "'it''s). halt. %'"},
                                         {"(1,2)", "(1,2)"}}) {
            const std::string map = std::string("from,to,cost\n\"") + name + "\",z,9\n";
            const std::string text = std::string("estimate(mine, S, z, 7) :- S == (") + term +
                                     "). estimate(mine, _, _, 0).";
            QVERIFY2(ownAtStart(withText({.kind = "graph", .source = map}, text)) == 7, name);
        }
    }

    void theNearestOfSeveralGoalsCounts() {
        QCOMPARE(ownAtStart(withText({.kind = "maze", .source = "G....S..G\n.........\n"},
                                     "estimate(mine, (_,C), (_,D), H) :- H is abs(C - D).")),
                 3.0);
    }

    void aFaultLeavesAPlayablePuzzleThatCanBeSaved() {
        const QTemporaryDir folder;
        for (const char* slip :
             {"estimate(mine, _, _, H) :- H is .", "estimate(mine, [], _, 0).",
              "estimate(mine, _, _, -1).", "estimate(mine, _, _, H) :- H is one."}) {
            const std::string text = std::string("% first\n") + slip;
            const PuzzlePtr standIn = standInFor(smallBoard, text);
            QVERIFY2(standIn, slip);
            QCOMPARE(standIn->faults().at(0).line, 2);
            QCOMPARE(solve(*standIn).path.length(), 21);
            saveGame({.setup = standIn->setup()}, folder.filePath("a.statewalk"));
            QCOMPARE(loadGame(folder.filePath("a.statewalk")).setup.options.at("heuristic-file"),
                     text);
        }
        QVERIFY(standInFor(smallBoard, "estimate(mine, _, 0)."));
    }

    void theTextFollowsThePuzzle() {
        const std::string text = "estimate(mine, _, _, 5).";
        const auto impossible = withText({"tiles", "213456780", "blank-last"}, text);
        const auto fixes = impossible->obstacle().value_or(Unsolvability()).remedies;
        QVERIFY(!fixes.empty());
        for (const SuggestedFix& fix : fixes)
            QCOMPARE(ownAtStart(fix.puzzle), 5.0);

        const auto maze = withText({"maze"}, text);
        QCOMPARE(ownAtStart(findKind("maze").generators.back().make(*maze, {5, 5})), 5.0);

        const auto graph = withText({"graph"}, text);
        Random random(1);
        QCOMPARE(ownAtStart(findKind("graph").vary(*graph, random)), 5.0);
        const auto drawn = findKind("graph").generators.front().make(*graph, {});
        const Reaction added = drawn->stage()->edit(drawn->start(), {.point = {400, 100}});
        QVERIFY(added.redrawn && added.question);
        QCOMPARE(ownAtStart(added.redrawn), 5.0);
        const Question naming = added.question.value_or(Question());
        const PuzzlePtr named = naming.answer("Middle");
        QCOMPARE(ownAtStart(naming.next(*named).answer("3")), 5.0);
    }

    void aThreadThatMayNotWaitGetsAStandIn() {
        const NoWaitingScope scope([](const SlowWork&) {});
        const auto puzzle = withText(smallBoard, "estimate(unseen, _, _, 0).");
        QVERIFY(!puzzle->isLoaded());
        QCOMPARE(puzzle->setup().options.at("heuristic-file"), "estimate(unseen, _, _, 0).");
    }
};

QTEST_MAIN(OwnHeuristicsTest)
#include "own_heuristics_test.moc"
