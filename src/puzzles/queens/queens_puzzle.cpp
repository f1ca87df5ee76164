#include "puzzles/queens/queens_puzzle.h"

#include "model/random.h"
#include "puzzles/queens/formats/notation.h"
#include "puzzles/queens/placement.h"
#include "puzzles/queens/solver/backtracking.h"
#include "puzzles/queens/solver/heuristics.h"
#include "puzzles/queens/space.h"
#include "puzzles/queens/view/queens_stage.h"
#include "puzzles/queens/view/queens_storyboard.h"
#include "text/message.h"

#include <algorithm>
#include <bit>

namespace statewalk::queens {

bool QueensPuzzle::isGoal(State state) const {
    return countPlaced(state) == size_;
}

void QueensPuzzle::successors(State state, std::vector<Step>& steps) const {
    steps.clear();
    const int column = countPlaced(state);
    for (Rows rows = Threats::after(state).safeRows(size_); rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        steps.push_back({row, withQueen(state, {column, row})});
    }
}

void QueensPuzzle::predecessors(State state, std::vector<Step>& steps) const {
    steps.clear();
    if (const std::vector<Square> queens = queensOf(state); !queens.empty())
        steps.push_back({queens.back().row, firstQueens(state, queens.back().column)});
}

std::string QueensPuzzle::successorOrder() const {
    return say("by row, from the top");
}

std::string QueensPuzzle::whyIllegal(State state, Move move) const {
    if (isGoal(state)) return say("Every column has its queen already.");
    const Square square{countPlaced(state), move};
    const std::vector<Square> attackers = attackersOf(state, square);
    if (attackers.empty()) return say("There is no row %1.", move + 1);
    return sayClash(attackers.back(), square);
}

Setup QueensPuzzle::setup() const {
    return {.kind = "queens",
            .start = writeState(start_),
            .options = {{"size", std::to_string(size_)}}};
}

std::string QueensPuzzle::writeState(State state) const {
    return writePlacement(state);
}

std::string QueensPuzzle::writeMove(Move move) const {
    return "place(" + std::to_string(move + 1) + ")";
}

std::string QueensPuzzle::explainMoves() const {
    return say("place(%1) puts the next column's queen on row %1.", std::min(size_, 3));
}

std::vector<Move> QueensPuzzle::readMoves(std::string_view text) const {
    return readRows(size_, text);
}

std::string QueensPuzzle::describeMove(State before, Move move) const {
    return say("Queen %1 on row %2", countPlaced(before) + 1, move + 1);
}

std::string QueensPuzzle::goalInWords() const {
    if (size_ == 1) return say("One queen on the board.");
    return say("%1 queens, with no two on the same row, column or diagonal.", size_);
}

std::string QueensPuzzle::textPicture(State state) const {
    return drawAsText(size_, state);
}

std::optional<Unsolvability> QueensPuzzle::obstacle() const {
    if (size_ != 2 && size_ != 3) return {};
    return Unsolvability{
        .why = size_ == 2 ? say("There is no solution for 2 queens: wherever the first one stands, "
                                "it attacks all the other squares.")
                          : say("There is no solution for 3 queens: wherever the middle column's "
                                "queen stands, the other two are left with one row or none."),
        .remedies = {{say("Try 4 queens"), std::make_shared<QueensPuzzle>(4, State{})}},
        .advice = say("Every other size has one.")};
}

std::vector<Heuristic> QueensPuzzle::heuristics() const {
    return heuristicsFor(size_);
}

Path QueensPuzzle::pathTo(State solution) const {
    std::vector<Move> moves;
    for (const Square queen : queensOf(solution))
        if (queen.column >= countPlaced(start_)) moves.push_back(queen.row);
    return follow(moves);
}

std::optional<DirectSolution> QueensPuzzle::recipe(const Checkpoint& checkpoint) const {
    const auto solution = findSolution(size_, start_, {}, checkpoint);
    if (!solution) return DirectSolution{.method = "backtracking", .impossible = true};
    // Every solution takes one move for each empty column, so any of them is a shortest one.
    return DirectSolution{.method = "backtracking", .path = pathTo(*solution), .shortest = true};
}

std::optional<std::uint64_t> QueensPuzzle::countSolutions(const Checkpoint& checkpoint) const {
    return countSolutionsFrom(size_, start_, checkpoint);
}

std::optional<Path> QueensPuzzle::nextSolution(std::optional<State> after,
                                               std::stop_token cancel) const {
    struct Cancelled : std::exception {};
    try {
        const auto solution = findSolution(size_, start_, after, [&](auto... /*work*/) {
            if (cancel.stop_requested()) throw Cancelled();
        });
        return solution ? std::optional(pathTo(*solution)) : std::nullopt;
    } catch (const Cancelled&) {
        return {};
    }
}

double QueensPuzzle::stateCount() const {
    return countStates(size_);
}

void QueensPuzzle::forEachState(const std::function<bool(State)>& visit) const {
    visitFrom({}, visit);
}

bool QueensPuzzle::visitFrom(State state, const std::function<bool(State)>& visit) const {
    return visit(state) && std::ranges::all_of(stepsFrom(state), [&](const Step& step) {
               return visitFrom(step.state, visit);
           });
}

std::vector<std::string> QueensPuzzle::ruleInWords() const {
    return {say("Take the first empty column."),
            say("Choose a row in it that no queen attacks, along a row or a diagonal."),
            say("Put a queen there.")};
}

Growth QueensPuzzle::growth() const {
    return growthBySize(size_);
}

PuzzlePtr QueensPuzzle::between(State start, State /*goal*/) const {
    return std::make_shared<QueensPuzzle>(size_, start);
}

State QueensPuzzle::shuffled(Difficulty difficulty, Random& random) const {
    if (obstacle()) return {};
    // Even on the largest board, a few hundred tries at random are enough to fill it.
    State state;
    while (!isGoal(state)) {
        const std::vector<Step> steps = stepsFrom(state);
        state = steps.empty() ? State{} : random.pick(steps).state;
    }
    const int given = difficulty == Difficulty::Easy     ? std::max(size_ - 3, size_ / 2)
                      : difficulty == Difficulty::Medium ? size_ * 2 / 5
                                                         : size_ / 4;
    return firstQueens(state, given);
}

std::unique_ptr<Stage> QueensPuzzle::stage() const {
    return makeStage(*this);
}

std::unique_ptr<Storyboard> QueensPuzzle::storyboard() const {
    return makeStoryboard(size_);
}

} // namespace statewalk::queens
