#include "model/random.h"
#include "model/stage.h"
#include "puzzles/catalog.h"
#include "puzzles/hanoi/view/shapes.h"
#include "puzzles/tiles/solver/parity.h"
#include "puzzles/tiles/view/shapes.h"
#include "search/solve.h"

#include <QTest>

#include <algorithm>

using namespace statewalk;

namespace {

std::vector<Sprite> drawn(const Puzzle& puzzle, State state, const char* idea, SpriteShape shape) {
    Moment moment = Moment::still(state);
    moment.idea = idea;
    std::vector<Sprite> sprites = puzzle.stage()->picture(moment).sprites;
    std::erase_if(sprites, [&](const Sprite& sprite) { return sprite.shape != shape; });
    return sprites;
}

} // namespace

class IdeasTest : public QObject {
    Q_OBJECT

private slots:
    void theTilesIdeasAreRightForEverySizeAndGoal() {
        Random random(3);
        for (int size = 0; size < 16; ++size) {
            const tiles::Grid grid{2 + size / 4, 2 + size % 4};
            const std::string name = std::to_string(grid.rows) + 'x' + std::to_string(grid.columns);
            const PuzzlePtr usual = makePuzzle({.kind = "tiles", .options = {{"size", name}}});
            std::vector<int> cells = tiles::unpack(grid, usual->goal());
            const auto anyBoard = [&] {
                random.shuffle(cells);
                return tiles::pack(cells);
            };
            for (int trial = 0; trial < 6; ++trial) {
                const PuzzlePtr puzzle = usual->between(anyBoard(), anyBoard());
                const auto count = [&](State state) {
                    return std::ssize(drawn(*puzzle, state, "pairs", tiles::pairShape)) +
                           tiles::countPairs(grid, state).gapRow;
                };
                const State start = puzzle->start();
                QCOMPARE(count(start) % 2 != count(puzzle->goal()) % 2,
                         puzzle->obstacle().has_value());
                QCOMPARE(static_cast<double>(
                             drawn(*puzzle, start, "manhattan", tiles::stepShape).size()),
                         puzzle->heuristics().front().estimate(start));
            }
        }
    }

    void theCallTreeNamesEveryMoveOfTheBestSolution() {
        for (const char* goal : {"[[1,2,3,4,5],[],[]]", "[[],[],[1,2,3,4,5]]"}) {
            const PuzzlePtr puzzle = makePuzzle({"hanoi", "[[],[1,2,3,4,5],[]]", goal});
            const Path path = solve(*puzzle).path;
            for (int i = 0; i < path.length(); ++i) {
                const State state = path.stateAfter(i);
                const auto calls = drawn(*puzzle, state, "recursion", hanoi::callShape);
                QCOMPARE(std::ranges::count(calls, 1.0, &Sprite::tint), 1);
                QCOMPARE(std::ranges::find(calls, 1.0, &Sprite::tint)->label,
                         puzzle->describeMove(state, path.steps[i].move));
            }
        }
    }

    void theRecursionSaysWhereItDoesNotApply() {
        const auto applies = [](const PuzzlePtr& puzzle, State state) {
            const auto stage = puzzle->stage();
            return stage->whyNotDrawn(stage->ideas().front(), state).empty();
        };
        const PuzzlePtr tower = makePuzzle({"hanoi"});
        int states = 0;
        tower->forEachState([&](State state) {
            states += applies(tower, state) ? 1 : 0;
            return true;
        });
        QCOMPARE(states, 8);
        for (const Setup& setup :
             {Setup{"hanoi", "[[1,3],[],[2]]"}, Setup{.kind = "hanoi", .options = {{"pegs", "4"}}},
              Setup{.kind = "hanoi", .options = {{"rule", "cyclic"}}}}) {
            const PuzzlePtr other = makePuzzle(setup);
            QVERIFY(!applies(other, other->start()));
            QVERIFY(drawn(*other, other->start(), "recursion", hanoi::callShape).empty());
        }
    }
};

QTEST_GUILESS_MAIN(IdeasTest)
#include "ideas_test.moc"
