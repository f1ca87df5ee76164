#include "model/stage.h"
#include "model/storyboard.h"
#include "puzzles/catalog.h"
#include "puzzles/custom/view/shapes.h"
#include "text/input_error.h"

#include <QTest>

#include <algorithm>
#include <unordered_map>

using namespace statewalk;

namespace {

PuzzlePtr rulesOf(const QString& text) {
    return makePuzzle({.kind = "custom", .source = text.toStdString()});
}

QString exampleText(int index) {
    return QString::fromStdString(findKind("custom").examples.at(index).setup.source);
}

/// The least cost from each state to a goal, by relaxing every move until nothing changes.
std::unordered_map<State, double> costsToGoal(const Puzzle& puzzle) {
    std::unordered_map<State, double> costs;
    puzzle.forEachState([&](State state) {
        costs[state] = puzzle.isGoal(state) ? 0 : HUGE_VAL;
        return true;
    });
    for (bool changed = true; std::exchange(changed, false);)
        for (auto& [state, cost] : costs)
            for (const Step& step : puzzle.stepsFrom(state))
                if (const double through = step.cost + costs.at(step.state); through < cost) {
                    cost = through;
                    changed = true;
                }
    return costs;
}

Picture onBoard(const Puzzle& puzzle, State state, const std::optional<Grip>& grip = {}) {
    return puzzle.stage()->picture(
        {.from = state, .to = state, .grip = grip, .pane = Point{800, 600}});
}

/// Where the frontmost sprite with that label is.
Point placeOf(const Picture& picture, const std::string& label) {
    Point place{-1, -1};
    for (const Sprite& sprite : picture.sprites)
        if (sprite.label == label) place = sprite.centre;
    return place;
}

Reaction reactionTo(const Puzzle& puzzle, const std::vector<std::string>& labels) {
    Reaction reaction;
    for (const std::string& label : labels)
        reaction = puzzle.stage()->play(
            puzzle.start(),
            {.point = placeOf(onBoard(puzzle, puzzle.start()), label), .grip = reaction.grip});
    return reaction;
}

/// The move that clicks on these labels make from the start, or "" if they make none.
std::string clicking(const Puzzle& puzzle, const std::vector<std::string>& labels) {
    const Reaction reaction = reactionTo(puzzle, labels);
    return reaction.moves.empty() ? "" : puzzle.writeMove(reaction.moves.front());
}

std::vector<Sprite> spritesIn(Picture picture, const SpriteShape& shape) {
    std::erase_if(picture.sprites, [&](const Sprite& sprite) { return sprite.shape != shape; });
    return picture.sprites;
}

const QString counter = "start(0).\ngoal(2).\nstep(up, N, M) :- N < 2, M is N + 1.\n";

} // namespace

class CustomViewTest : public QObject {
    Q_OBJECT

private slots:
    void examples_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("states");
        QTest::addColumn<int>("best");
        // One jug is always full or empty, which leaves the rim of a grid: 2 * (3 + 5) states.
        QTest::newRow("jugs") << exampleText(0) << 16 << 6;
        QTest::newRow("jugs 4, 9")
            << exampleText(0).replace("sizes(3, 5)", "sizes(4, 9)") << 26 << 2;
        QTest::newRow("river") << exampleText(1) << 10 << 7;
        QTest::newRow("missionaries") << exampleText(2) << 16 << 11;
        // The torch is never on an empty side: 2 * 2^n - 2 states.
        QTest::newRow("bridge") << exampleText(3) << 30 << 17;
        QTest::newRow("bridge of 5")
            << exampleText(3).replace("[1, 2, 5, 10]", "[1, 3, 6, 8, 12]") << 62 << 29;
        // 3! orders, each cut into three stacks in 10 ways. a and c must both move twice.
        QTest::newRow("blocks") << exampleText(4) << 60 << 5;
        QTest::newRow("hanoi") << exampleText(5) << 27 << 7;
        QTest::newRow("four pegs")
            << exampleText(5).replace("pegs(3)", "pegs(4)").replace("rings(3)", "rings(4)") << 256
            << 9;
        QTest::newRow("skeleton") << exampleText(6) << 10 << 4;
        QTest::newRow("drawn skeleton") << exampleText(6).replace("% draw", "draw") << 10 << 4;
    }

    void examples() {
        QFETCH(QString, text);
        QFETCH(int, states);
        QFETCH(int, best);
        const PuzzlePtr puzzle = rulesOf(text);
        QVERIFY(puzzle->faults().empty());
        const auto costs = costsToGoal(*puzzle);
        QCOMPARE(static_cast<int>(costs.size()), states);
        QCOMPARE(costs.at(puzzle->start()), best);
        const Point size = onBoard(*puzzle, puzzle->start()).size;
        for (const auto& [state, cost] : costs) {
            for (const Heuristic& heuristic : puzzle->heuristics())
                QVERIFY(heuristic.estimate(state) <= cost);
            QVERIFY(onBoard(*puzzle, state).size == size);
        }
    }

    void examplesAndTemplatesFitTheEditor() {
        for (const PuzzleKind& kind : catalog()) {
            std::string text = kind.heuristicTemplate(*makePuzzle(kind.examples.front().setup));
            if (kind.writtenInProlog)
                for (const Example& example : kind.examples)
                    text += example.setup.source;
            for (const QString& line : QString::fromStdString(text).split('\n'))
                QVERIFY2(line.size() <= 50, qPrintable(line));
        }
    }

    void buttonsSuitThePane() {
        const PuzzlePtr bridge = rulesOf(exampleText(3));
        const State start = bridge->start();
        for (const auto& [pane, buttons] :
             {std::pair{Point{350, 510}, 10}, {{1000, 520}, 10}, {{210, 400}, 5}}) {
            const auto stage = bridge->stage();
            const Picture picture = stage->picture({.from = start, .to = start, .pane = pane});
            const double scale = std::min(pane.x / picture.size.x, pane.y / picture.size.y);
            QVERIFY(custom::smallestType * scale >= 14);
            const std::vector<Sprite> shown = spritesIn(picture, custom::moveButtonShape);
            QCOMPARE(std::ssize(shown), buttons);
            QCOMPARE(stage->play(start, {.point = shown[3].centre}).moves.at(0),
                     bridge->stepsFrom(start)[3].move);
        }
        const auto stage = bridge->stage();
        const auto grip = stage->play(start, {Gesture::Kind::Arrow, {1, 0}}).grip;
        const Reaction tenth =
            stage->play(start, {.kind = Gesture::Kind::Digit, .digit = 1, .grip = grip});
        QCOMPARE(tenth.moves.at(0), bridge->stepsFrom(start).at(9).move);
    }

    void aSmallTermIsCentredAndFillsItsMiniature() {
        const PuzzlePtr puzzle =
            rulesOf("start(0). goal(f(a,b,c,d,e,g)). step(grow, 0, f(a,b,c,d,e,g)).");
        const Picture board = onBoard(*puzzle, puzzle->start());
        QCOMPARE(board.sprites.front().centre.x, board.size.x / 2);
        const Picture small = puzzle->stage()->miniature(puzzle->start());
        QVERIFY(small.sprites.front().size.x > small.size.x * 0.9);
    }

    void aValueThatChangesInPlaceTurnsOver() {
        const PuzzlePtr puzzle = rulesOf(counter);
        const auto tileAt = [&](double fraction) {
            return puzzle->stage()->picture({puzzle->start(), puzzle->goal(), fraction}).sprites[0];
        };
        QVERIFY(tileAt(0.4).label == "0" && tileAt(0.4).size.y < tileAt(0).size.y / 2);
        QVERIFY(tileAt(0.6).label == "2" && tileAt(0.6).size.y < tileAt(1).size.y / 2);
    }

    void aClickSaysWhatItCannotDoOrWouldAlsoDo() {
        QVERIFY(reactionTo(*rulesOf(exampleText(1)), {"wolf"}).refusal.ends_with("the cabbage."));
        const PuzzlePtr boat = rulesOf(exampleText(2));
        const Reaction first = reactionTo(*boat, {"M"});
        QVERIFY(first.moves.empty() && first.whatNext.find("over(1,1)") != std::string::npos);
        QCOMPARE(clicking(*boat, {"M", "M"}), "over(1,1)");
        QCOMPARE(clicking(*boat, {"M", "C"}), "over(1,1)");
    }

    void aHintOutlinesAJugOnce() {
        const PuzzlePtr jugs = rulesOf(exampleText(0));
        const Picture picture =
            jugs->stage()->picture({.from = jugs->start(),
                                    .to = jugs->start(),
                                    .hint = jugs->stepsFrom(jugs->start())[0].move,
                                    .pane = Point{800, 600}});
        QCOMPARE(std::ssize(spritesIn(picture, custom::outlineShape)), 1);
    }

    void fourMissionariesNeedThreeSeats() {
        QString text = exampleText(2).replace("each(3)", "each(4)");
        const PuzzlePtr stuck = rulesOf(text);
        QVERIFY(std::isinf(costsToGoal(*stuck).at(stuck->start())));
        const PuzzlePtr roomy = rulesOf(text.replace("seats(2)", "seats(3)"));
        QCOMPARE(costsToGoal(*roomy).at(roomy->start()), 9);
    }

    void clicksChooseMoves() {
        const PuzzlePtr river = rulesOf(exampleText(1));
        QCOMPARE(clicking(*river, {"goat"}), "take(goat)");
        QCOMPARE(clicking(*river, {"wolf"}), "");
        const PuzzlePtr blocks = rulesOf(exampleText(4));
        QCOMPARE(clicking(*blocks, {"c"}), "");
        QCOMPARE(clicking(*blocks, {"c", "3"}), "put(c,3)");
        QCOMPARE(clicking(*rulesOf(exampleText(3)), {"1", "10"}), "over([1,10])");
        QCOMPARE(clicking(*rulesOf(exampleText(0)), {"tap", "0/5"}), "fill(big)");
    }

    void keysReachEachOfManyMoves() {
        const PuzzlePtr puzzle =
            rulesOf("start(0). goal(7). step(to(N), 0, N) :- between(1, 200, N).");
        const auto stage = puzzle->stage();
        std::optional<Grip> grip;
        const auto press = [&](int digit) {
            return stage->play(puzzle->start(),
                               {.kind = Gesture::Kind::Digit, .digit = digit, .grip = grip});
        };
        for (int move = 0; move < 200; ++move) {
            QCOMPARE(puzzle->writeMove(press(move % 8 + 1).moves.at(0)),
                     "to(" + std::to_string(move + 1) + ')');
            if (move % 8 == 7) grip = press(9).grip;
        }
        QVERIFY(placeOf(onBoard(*puzzle, puzzle->goal()), "No move is possible from here.").x < 0);
        const State deadEnd = puzzle->stepsFrom(puzzle->start()).front().state;
        QVERIFY(placeOf(onBoard(*puzzle, deadEnd), "No move is possible from here.").x > 0);
    }

    void aTermsPiecesSlide() {
        const PuzzlePtr puzzle =
            rulesOf("start([[a,b],[c,d]]). goal([[b,a],[c,d]]). step(swap, [[X,Y],R], [[Y,X],R]).");
        const Picture start = onBoard(*puzzle, puzzle->start());
        const Picture half = puzzle->stage()->picture({.from = puzzle->start(),
                                                       .to = puzzle->goal(),
                                                       .fraction = 0.5,
                                                       .pane = Point{800, 600}});
        QCOMPARE(placeOf(start, "c").x, placeOf(start, "a").x);
        QCOMPARE(placeOf(half, "a").x, (placeOf(start, "a").x + placeOf(start, "b").x) / 2);
        QCOMPARE(QString::fromStdString(puzzle->textPicture(puzzle->start())).remove(' '),
                 "ab\ncd\n\n[[a,b],[c,d]]\n");
    }

    void paperHasNoButtons() {
        const PuzzlePtr jugs = rulesOf(exampleText(0));
        const auto buttonsIn = [](const Picture& picture) {
            return std::ssize(spritesIn(picture, custom::moveButtonShape));
        };
        QCOMPARE(buttonsIn(onBoard(*jugs, jugs->start())), 2);
        QCOMPARE(buttonsIn(jugs->stage()->picture(
                     {.from = jugs->start(), .to = jugs->start(), .onPaper = true})),
                 0);
    }

    void wordsFollowTheRules() {
        QCOMPARE(rulesOf(exampleText(0).replace("jugs(_, 4)", "jugs(_, 2)"))->goalInWords(),
                 "Get exactly 2 litres into the big jug.");
        QCOMPARE(rulesOf(counter + "rule_words(\"Count up.\").")->ruleInWords().at(0), "Count up.");
    }

    void aLabelCannotCommandTheTerminal() {
        const PuzzlePtr puzzle = rulesOf(counter + "draw(_, box(a, 0, 0, 9, 1, red, 'x\\e[2Jy')).");
        const std::string bytes = puzzle->storyboard()->draw(puzzle->start());
        QVERIFY(bytes.find("[2Jy") != std::string::npos);
        QVERIFY(bytes.find("\x1b[2J") == std::string::npos);
    }

    void wrongShapes_data() {
        QTest::addColumn<QString>("clause");
        QTest::addColumn<QString>("message");
        QTest::newRow("kind") << "draw(_, star(a, 0, 0, 1, 1, red))." << "Line 4: star(";
        QTest::newRow("short") << "draw(_, box(a, 0, 0, 1, red))." << "is not a shape";
        QTest::newRow("colour") << "draw(_, box(a, 0, 0, 1, 1, mauve))." << "Line 4: mauve is not";
        QTest::newRow("word") << "draw(_, hop(box(a, x, 0, 1, 1, red)))." << "x stands where";
        QTest::newRow("endless") << "draw(_, box(a, inf, 0, 1, 1, red))." << "inf stands where";
        QTest::newRow("negative") << "draw(N, box(a, 0, 0, 1 - N, 1, red))." << "below 0";
        QTest::newRow("flood") << "draw(_, box(a, 0, 0, 1, 1, red)) :- repeat."
                               << "Line 4: For 0, draw gives more than 400";
        QTest::newRow("none") << "draw(x, box(a, 0, 0, 1, 1, red))." << "gives no shape for 0";
    }

    void wrongShapes() {
        QFETCH(QString, clause);
        QFETCH(QString, message);
        QString said;
        try {
            rulesOf(counter + clause);
        } catch (const InputError& error) {
            said = error.what();
        }
        QVERIFY2(said.contains(message), qPrintable(said));
    }
};

QTEST_GUILESS_MAIN(CustomViewTest)
#include "custom_view_test.moc"
