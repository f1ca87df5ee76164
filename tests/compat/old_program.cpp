// A program written against release 1.0's libraries. Do not bring it up to date: it shows that
// the old headers, names and targets still work.

#include "console/animator.h"
#include "lessons/comparison.h"
#include "lessons/judge.h"
#include "lessons/textbook.h"
#include "model/decode.h"
#include "model/stage.h"
#include "model/text.h"
#include "puzzles/catalog.h"
#include "search/probe.h"
#include "search/trace.h"

#include <iostream>

using namespace statewalk;

namespace {

/// A puzzle of the program's own, with every function that release 1.0 asked for.
class Stairs final : public Puzzle {
public:
    State start() const override { return {0}; }
    State goal() const override { return {5}; }
    void successors(State state, std::vector<Step>& steps) const override {
        steps = {{1, {state.low + 1}}, {2, {state.low + 2}}};
    }
    void predecessors(State state, std::vector<Step>& steps) const override {
        steps = {{1, {state.low - 1}}, {2, {state.low - 2}}};
    }
    std::string successorOrder() const override { return "1, 2"; }
    std::string whyIllegal(State, Move) const override { return "Too far."; }
    std::string kindName() const override { return "stairs"; }
    Setup setup() const override { return {"stairs"}; }
    std::string writeState(State state) const override { return std::to_string(state.low); }
    std::string writeMove(Move move) const override { return std::to_string(move); }
    std::string explainMoves() const override { return "Climb 1 or 2."; }
    std::vector<Move> readMoves(std::string_view) const override { return {2, 1}; }
    std::string describeMove(State, Move) const override { return "Climb"; }
    std::string textPicture(State state) const override { return writeState(state); }
    std::vector<Heuristic> heuristics() const override { return {zeroHeuristic()}; }
    std::optional<Obstacle> obstacle() const override { return {}; }
    std::optional<Recipe> proof(const Effort& effort) const override {
        effort.prove(3);
        return Recipe{.method = "by twos", .path = follow({2, 2, 1}), .shortest = true};
    }
    PreferredSearch preferredSearch() const override { return {"bfs", "zero"}; }
    double stateCount() const override { return 1e9; }
    void forEachState(const std::function<bool(State)>&) const override {}
    PuzzlePtr between(State, State) const override { return shared_from_this(); }
    State shuffled(Difficulty, Random&) const override { return {1}; }
    std::unique_ptr<Stage> stage() const override { return {}; }
    std::unique_ptr<Storyboard> storyboard() const override { return {}; }
};

char letterFor(Shape shape) {
    switch (shape) {
    case Shape::Peg: return 'p';
    case Shape::Ring: return 'r';
    case Shape::Base: return 'b';
    default: return '.';
    }
}

std::string shapesOf(const Puzzle& puzzle) {
    std::string letters;
    for (const Sprite& sprite : puzzle.stage()->picture(Moment::still(puzzle.start())).sprites)
        if (sprite.shape != Shape::Caption) letters += letterFor(sprite.shape);
    return letters;
}

// These names were free in a program that uses the namespace statewalk.
int maze() {
    return 1;
}

bool isStoppedShort() {
    try {
        Probe({.nodes = 1}, {}).countExpansion(2);
    } catch (const StoppedShort& stop) {
        return !stop.reason.empty();
    }
    return false;
}

int countFaults() {
    int faults = 0;
    const auto expect = [&](bool holds, const char* what) {
        if (!holds) std::cerr << "Wrong: " << what << '\n';
        faults += holds ? 0 : 1;
    };
    const PuzzlePtr tiles = makePuzzle({"tiles", "283164705"});
    const PuzzlePtr hanoi = makePuzzle({"hanoi"});
    const Rules rules{.order = "listed by the puzzle", .testOnGeneration = true};

    expect(solve(Stairs()).algorithm == "by twos", "a puzzle's own proof");
    expect(solve(Stairs(), {"bidirectional"}).path.length() == 3, "searching backwards");
    expect(solve(Stairs(), {.algorithm = "bfs", .rules = rules}).path.steps.at(0).move == 2,
           "a listed order");
    expect(findAlgorithm("astar").guarantees(*tiles, tiles->heuristic(), Rules{}),
           "A*'s guarantee");

    const Trace trace(tiles, {"astar", "manhattan"});
    const Trace::Happening last = trace.at(trace.length());
    expect(last.event == Event::Found && last.expanded == 5, "a trace");
    expect(isStoppedShort(), "a budget");

    const Obstacle obstacle = makePuzzle({"tiles", "123456780"})->obstacle().value_or(Obstacle());
    const std::vector<Remedy> remedies = obstacle.remedies;
    expect(remedies.size() == 3, "an impossible board");
    expect(shapesOf(*hanoi) == "pppbrrr", "a picture's shapes");
    expect(maze() == 1, "a function with a puzzle's name");
    expect(judge(*tiles, "UULDR").isShortest, "judging an answer");
    expect(textbookFigure(Entrant{"bfs"}, 6) == 128, "the textbook's figures");
    expect(lowerCase(decodeText("CAF\xe9")) == "café", "decoding");
    expect(console::Animator(hanoi, solve(*hanoi).path).length() == 7, "the animator");
    return faults;
}

} // namespace

int main() try { return countFaults(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
