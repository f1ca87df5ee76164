#include "example/jugs.h"
#include "model/random.h"
#include "model/stage.h"
#include "puzzles/catalog.h"

#include <QTest>

#include <set>

using namespace statewalk;

namespace {

/// Every example, and every value of every option that the window offers.
std::vector<PuzzlePtr> everyPuzzle() {
    std::vector<PuzzlePtr> puzzles;
    for (const PuzzleKind& kind : catalog()) {
        for (const Example& example : kind.examples)
            puzzles.push_back(makePuzzle(example.setup));
        for (const PuzzleOption& option : kind.options)
            for (const OptionValue& choice : option.inWindow)
                puzzles.push_back(
                    makePuzzle({.kind = kind.name, .options = {{option.name, choice.value}}}));
    }
    return puzzles;
}

Path randomWalk(const Puzzle& puzzle, Random& random) {
    Path path{puzzle.start()};
    while (path.length() < 25 && !puzzle.stepsFrom(path.end()).empty())
        path.steps.push_back(random.pick(puzzle.stepsFrom(path.end())));
    return path;
}

std::map<int, Point> placesIn(const Picture& picture) {
    std::map<int, Point> places;
    for (const Sprite& sprite : picture.sprites)
        if (sprite.movable) places[sprite.id] = sprite.centre;
    return places;
}

} // namespace

/// What every puzzle promises.
class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addToCatalog(jugs::kind()); }

    void notationRoundTrips() {
        Random random(1);
        for (const PuzzlePtr& puzzle : everyPuzzle()) {
            const Path path = randomWalk(*puzzle, random);
            QVERIFY(puzzle->follow(puzzle->readMoves(puzzle->writeMoves(path))) == path);
            const PuzzlePtr moved = puzzle->startingAt(path.end());
            const PuzzlePtr again = makePuzzle(moved->setup());
            QVERIFY(again->start() == path.end() && again->goal() == puzzle->goal());
            QVERIFY(again->setup() == moved->setup());
        }
    }

    void predecessorsUndoSuccessors() {
        Random random(2);
        std::vector<Step> earlier;
        for (const PuzzlePtr& puzzle : everyPuzzle()) {
            const Path path = randomWalk(*puzzle, random);
            for (int i = 0; i < path.length(); ++i) {
                const Step& step = path.steps[i];
                puzzle->predecessors(step.state, earlier);
                QCOMPARE(
                    std::ranges::count(earlier, Step{step.move, path.stateAfter(i), step.cost}), 1);
                for (const Step& back : earlier)
                    QVERIFY(puzzle->tryMove(back.state, back.move) ==
                            Step(back.move, step.state, back.cost));
            }
        }
    }

    void listsAsManyStatesAsItCounts() {
        for (const PuzzlePtr& puzzle : everyPuzzle()) {
            if (puzzle->stateCount() > 25'000) continue;
            std::set<State> states;
            puzzle->forEachState([&](State state) { return states.insert(state).second; });
            QCOMPARE(states.size(), puzzle->stateCount());
        }
    }

    void shufflesAreSolvableAndUnsolved() {
        Random random(3);
        for (const PuzzlePtr& puzzle : everyPuzzle())
            for (const auto difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
                for (int trial = 0; trial < 20; ++trial) {
                    if (puzzle->startingAt(puzzle->goal())->obstacle()) break; // no start would do
                    const PuzzlePtr shuffled =
                        puzzle->startingAt(puzzle->shuffled(difficulty, random));
                    QVERIFY(!shuffled->obstacle());
                    QVERIFY(!shuffled->isGoal(shuffled->start()));
                }
    }

    void everyRemedyWorks() {
        const auto obstacle =
            makePuzzle({"tiles", "283164705", "blank-last"})->obstacle().value_or(Unsolvability{});
        QVERIFY(obstacle.reason().find("can reach: spiral.") != std::string::npos);
        QCOMPARE(obstacle.remedies.size(), 2U);
        for (const SuggestedFix& remedy : obstacle.remedies)
            QVERIFY(!remedy.puzzle->obstacle());
    }

    void aTweenRunsFromOnePictureToTheNext() {
        Random random(4);
        for (const PuzzlePtr& puzzle : everyPuzzle()) {
            const auto stage = puzzle->stage();
            const Path path = randomWalk(*puzzle, random);
            for (int i = 0; i < path.length(); ++i) {
                const State from = path.stateAfter(i);
                const State to = path.stateAfter(i + 1);
                const auto at = [&](double fraction) {
                    return placesIn(stage->picture({from, to, fraction}));
                };
                QVERIFY(at(0) == placesIn(stage->picture(Moment::still(from))));
                QVERIFY(at(1) == placesIn(stage->picture(Moment::still(to))));
                const auto midway = stage->picture({from, to, 0.4}).sprites;
                QVERIFY(midway != stage->picture(Moment::still(from)).sprites);
                QVERIFY(midway != stage->picture(Moment::still(to)).sprites);
                // Only pieces that can be carried have to be between their places.
                QVERIFY(at(0).empty() || (at(0.5) != at(0) && at(0.5) != at(1)));
            }
        }
    }
};

QTEST_APPLESS_MAIN(CatalogTest)
#include "catalog_test.moc"
