#include "model/random.h"
#include "prompt/animator.h"
#include "prompt/mirror.h"
#include "puzzles/catalog.h"
#include "support/reference.h"
#include "terminal/terminal.h"

#include <algorithm>

using namespace statewalk;
using namespace statewalk::prompt;
using namespace statewalk::testing;

namespace {

struct Glass {
    vt::Terminal terminal;

    Glass& operator<<(const std::string& bytes) {
        terminal.feed(vt::withCarriageReturns(bytes));
        return *this;
    }

    [[nodiscard]] const vt::Screen& screen() const { return terminal.screen(); }

    /// Counted from 1.
    [[nodiscard]] std::string rows(int first, int last) const {
        return screen().text({first - 1, 0}, {last - 1, vt::screenColumns - 1});
    }

    /// As the reference files have it: the text, then a '#' on each reverse-video cell.
    [[nodiscard]] std::string dump() const {
        std::string text;
        std::string reverse;
        for (const vt::Screen::Row& row : screen().cells()) {
            for (const vt::Cell& cell : row) {
                text += static_cast<char>(cell.character);
                reverse += cell.attributes.reverse ? '#' : ' ';
            }
            text += '\n';
            reverse += '\n';
        }
        return text + reverse;
    }
};

PuzzlePtr towers(int rings, int pegs) {
    return makePuzzle(
        {.kind = "hanoi",
         .options = {{"rings", std::to_string(rings)}, {"pegs", std::to_string(pegs)}}});
}

PuzzlePtr board(int rows, int columns) {
    return makePuzzle(
        {.kind = "tiles",
         .options = {{"size", std::to_string(rows) + 'x' + std::to_string(columns)}}});
}

void wander(const Puzzle& puzzle, Path& path, int moves, Random& random) {
    for (int i = 0; i < moves; ++i)
        path.steps.push_back(random.pick(puzzle.stepsFrom(path.end())));
}

Path randomPath(const Puzzle& puzzle, int moves) {
    Random random(moves);
    Path path{puzzle.start()};
    wander(puzzle, path, moves, random);
    return path;
}

std::vector<PuzzlePtr> everySize() {
    std::vector<PuzzlePtr> puzzles;
    for (int rows = 2; rows <= 5; ++rows)
        for (int columns = 2; columns <= 5; ++columns)
            puzzles.push_back(board(rows, columns));
    for (int rings = 1; rings <= 20; ++rings)
        for (int pegs = 3; pegs <= 8; ++pegs)
            puzzles.push_back(towers(rings, pegs));
    return puzzles;
}

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheOriginalAtEveryWait() {
        SKIP_WITHOUT_REFERENCE();
        for (const auto& row : referenceRows("vt100/cases.tsv")) {
            const PuzzlePtr puzzle = makePuzzle({"tiles", row[1]});
            const Path path = puzzle->follow(puzzle->readMoves(row[2]));
            const Animator animator(puzzle, path);
            Mirror mirror;
            Glass mirrored;
            std::string bytes;
            std::string waits;
            std::string screens;
            for (int step = 0; step <= path.length(); ++step) {
                bytes += step == 0 ? animator.opening() : animator.move(step - 1);
                waits += std::to_string(bytes.size()) + '\n';
                screens += (mirrored << mirror.show(puzzle, path, 0, step, 0)).dump();
            }
            bytes += animator.closing();
            screens += (Glass() << bytes).dump();
            QCOMPARE(bytes, readReference("vt100/" + row[0] + ".bytes"));
            QCOMPARE(waits, readReference("vt100/" + row[0] + ".waits"));
            QCOMPARE(screens, readReference("vt100/" + row[0] + ".screens.txt"));
        }
    }

    void writesAsManyBytesAsTheOriginal() {
        const PuzzlePtr puzzle = makePuzzle({"tiles", "1/2/3/8/4/0/7/6/5"});
        const Animator animator(puzzle, puzzle->follow(puzzle->readMoves("left")));
        QCOMPARE(animator.opening().size(), 1561U);
        QCOMPARE(animator.opening().size() + animator.move(0).size(), 5421U);
    }

    void towersLookLikeTheOriginal() {
        const PuzzlePtr puzzle = makePuzzle({"hanoi", "[[1,3],[],[2]]"});
        QCOMPARE(puzzle->textPicture(puzzle->start()), "      |      |      |\n"
                                                       "     ===     |      |\n"
                                                       "   =======   |    =====\n"
                                                       "------+------+------+------\n");
    }

    void ringLiftsTravelsAndDrops() {
        const PuzzlePtr puzzle = towers(3, 3);
        const Path path = puzzle->follow(puzzle->readMoves("move(1,3)"));
        Glass glass;
        glass << puzzle->storyboard()->draw(path.start);
        std::vector<vt::Place> track; // of the ring's right end, where each frame leaves the cursor
        for (const std::string& frame : puzzle->storyboard()->frames(path.start, path.steps[0]))
            track.push_back((glass << frame).screen().cursor());
        const vt::Place highest = std::ranges::min(track);
        QCOMPARE(highest.column, track.front().column);
        QCOMPARE(track.back().column, track.front().column + 14);
        QCOMPARE(track.back().row, highest.row + 4);
    }

    void everySizeStaysInItsRowsAndLeavesNoTrail() {
        for (const PuzzlePtr& puzzle : everySize()) {
            const auto storyboard = puzzle->storyboard();
            const Path path = randomPath(*puzzle, 25);
            Glass played;
            played << storyboard->draw(path.start);
            for (int i = 0; i < path.length(); ++i) {
                for (const auto& frame : storyboard->frames(path.stateAfter(i), path.steps[i])) {
                    const vt::Place cursor = (played << frame).screen().cursor();
                    QVERIFY(cursor.row >= 4 && cursor.row <= 20);
                }
                const Glass drawn = Glass() << storyboard->draw(path.steps[i].state);
                QVERIFY2(played.screen().cells() == drawn.screen().cells(), played.dump().c_str());
            }
            QCOMPARE(played.rows(1, 4) + played.rows(22, 24), "\n\n\n\n\n");
        }
    }

    void piecesThatLookAlikeShowTheirNumbers() {
        for (const auto& [puzzle, pieces] :
             {std::pair(board(5, 5), 24), {towers(12, 5), 12}, {towers(20, 8), 20}}) {
            const std::string text =
                (Glass() << puzzle->storyboard()->draw(puzzle->start())).rows(5, 21);
            const char* before = pieces == 24 ? " " : "=";
            for (int piece = 1; piece <= pieces; ++piece)
                QVERIFY2(text.find(before + std::to_string(piece)) != std::string::npos,
                         text.c_str());
        }
    }

    void longMoveListIsShortenedExceptForTheOriginal() {
        const PuzzlePtr tower = towers(12, 3);
        const Path path = randomPath(*tower, 4095);
        const Glass glass = Glass() << Animator(tower, path).opening();
        QVERIFY(glass.rows(4, 4).ends_with("),...] 4,095 moves in all"));
        QCOMPARE(glass.rows(5, 21), (Glass() << tower->storyboard()->draw(path.start)).rows(5, 21));

        const PuzzlePtr original = board(3, 3);
        const Path walk = randomPath(*original, 200);
        QVERIFY(Animator(original, walk).opening().find(original->writeMoves(walk)) !=
                std::string::npos);
        QVERIFY((Glass() << Mirror().show(original, walk, 0, 0, 0)).rows(4, 4).ends_with("in all"));
    }

    void aLargeTowerEndsEachMoveAsItIsDrawnAfresh() {
        int enlarged = 0;
        for (const PuzzlePtr& puzzle : everySize()) {
            const auto large = puzzle->storyboard()->enlarged();
            if (!large) continue;
            ++enlarged;
            const Path path = randomPath(*puzzle, 12);
            Glass glass = Glass() << large->draw(path.start);
            for (int i = 0; i < path.length(); ++i) {
                for (const std::string& frame : large->frames(path.stateAfter(i), path.steps[i])) {
                    glass << frame;
                    QCOMPARE(glass.rows(1, 4) + glass.rows(22, 24), "\n\n\n\n\n");
                }
                const Glass afresh = Glass() << large->draw(path.steps[i].state);
                QVERIFY(glass.screen().cells() == afresh.screen().cells());
            }
        }
        QVERIFY(enlarged >= 20);
    }

    void theClassroomLookMarksTheCurrentMove() {
        const PuzzlePtr tower = towers(12, 3);
        const Path path = randomPath(*tower, 4095);
        for (const int move : {0, 1, 19, 20, 21, 29, 2047, 4094}) {
            const Glass glass = Glass() << Mirror(Look::Classroom).show(tower, path, 0, move, 0.5);
            std::string marked;
            for (int row = 1; row < 4; ++row)
                for (const vt::Cell& cell : glass.screen().cells()[row])
                    if (cell.attributes.reverse) marked += static_cast<char>(cell.character);
            QCOMPARE(marked, tower->writeMove(path.steps[move].move));
        }
    }

    void theClassroomLookSaysWhatItIsWaitingFor() {
        const PuzzlePtr puzzle = makePuzzle({"tiles", "1/2/3/8/4/0/7/6/5"});
        const Path path = puzzle->follow(puzzle->readMoves("left"));
        const auto lastLine = [&](const Path& shown, int step) {
            return (Glass() << Mirror(Look::Classroom).show(puzzle, shown, 0, step, 0))
                .rows(22, 22);
        };
        QCOMPARE(lastLine({path.start}, 0), "Waiting for a move on the board.");
        QCOMPARE(lastLine(path, 0), "Hit ENTER to step solver.");
        QCOMPARE(lastLine(path, 1), "The puzzle is solved.");
    }

    void mirrorPlaysForwardsAndRedrawsOtherwise() {
        const PuzzlePtr puzzle = board(3, 3);
        Path path = randomPath(*puzzle, 20);
        Mirror mirror;
        const auto redraws = [&](int revision, int step, double fraction) {
            mirror.show(puzzle, path, revision, step, fraction);
            return mirror.redrew();
        };
        QVERIFY(redraws(0, 0, 0));
        QVERIFY(!redraws(0, 0, 0.5));
        QCOMPARE(mirror.show(puzzle, path, 0, 0, 0.501), "");
        QVERIFY(!redraws(0, 2, 0.5));
        QVERIFY(redraws(0, 2, 0.1));
        QVERIFY(redraws(0, 20, 0));

        path.steps.push_back(puzzle->stepsFrom(path.end()).front());
        QVERIFY(!redraws(1, 20, 0.3));
        mirror.reset();
        QVERIFY(redraws(1, 20, 0.3));
    }

    void seekingGivesTheSameScreenAsPlaying() {
        const std::vector<PuzzlePtr> puzzles{board(3, 3), board(5, 4), towers(4, 3), towers(12, 5)};
        Random random(7);
        PuzzlePtr puzzle = puzzles[0];
        Path path = randomPath(*puzzle, 60);
        Mirror mirror(Look::Classroom);
        Glass glass;
        double time = 0;
        for (int revision = 0, turn = 0; turn < 3000; ++turn) {
            const int action = random.below(30);
            if (action == 0) {
                puzzle = random.pick(puzzles);
                path = randomPath(*puzzle, random.below(70));
            } else if (action < 4) { // the pupil takes over, perhaps in mid-move
                path.steps.resize(static_cast<int>(time));
                wander(*puzzle, path, 1 + random.below(4), random);
            }
            revision += action < 4;
            time = action == 4 ? random.below(70) : time + (random.below(100) - 20) / 100.0;
            time = std::clamp<double>(time, 0, path.length());

            const int step = static_cast<int>(time);
            glass << mirror.show(puzzle, path, revision, step, time - step);
            const Glass sought =
                Glass() << Mirror(Look::Classroom).show(puzzle, path, 0, step, time - step);
            QVERIFY(glass.screen().cells() == sought.screen().cells());
            QVERIFY(glass.screen().cursor() == sought.screen().cursor());
        }
    }
};

QTEST_APPLESS_MAIN(AnimationTest)
#include "animation_test.moc"
