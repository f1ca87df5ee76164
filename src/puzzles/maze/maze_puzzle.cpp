#include "puzzles/maze/maze_puzzle.h"

#include "model/random.h"
#include "puzzles/maze/formats/notation.h"
#include "puzzles/maze/solver/heuristics.h"
#include "puzzles/maze/view/maze_stage.h"
#include "puzzles/maze/view/maze_storyboard.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <numbers>
#include <span>

namespace statewalk::maze {
namespace {

double lengthOf(Move move) {
    return move < straightMoves ? 1 : std::numbers::sqrt2;
}

bool cutsCorner(const Grid& grid, Cell from, Cell to) {
    return !grid.isOpen({from.row, to.column}) || !grid.isOpen({to.row, from.column});
}

bool canStep(const Grid& grid, Cell from, Cell to) {
    return grid.isOpen(to) && !cutsCorner(grid, from, to);
}

} // namespace

std::vector<State> MazePuzzle::goalStates() const {
    std::vector<State> states;
    std::ranges::transform(maze_.goals(), std::back_inserter(states), stateOf);
    return states;
}

void MazePuzzle::successors(State state, std::vector<Step>& steps) const {
    steps.clear();
    const Cell from = cellOf(state);
    for (Move move = 0; move < moveCount(); ++move)
        if (const Cell to = from + directions[move].offset; canStep(grid(), from, to))
            steps.push_back({move, stateOf(to), grid().cost(to) * lengthOf(move)});
}

void MazePuzzle::predecessors(State state, std::vector<Step>& steps) const {
    successors(state, steps);
    for (Step& step : steps) {
        step.move ^= 2; // opposite directions are listed two apart
        step.cost = grid().cost(cellOf(state)) * lengthOf(step.move);
    }
}

std::string MazePuzzle::successorOrder() const {
    return join(std::span(directions).first(moveCount()), ", ", &Direction::name);
}

std::string MazePuzzle::whyIllegal(State state, Move move) const {
    const Cell from = cellOf(state);
    const Cell to = from + directions[move].offset;
    if (move >= moveCount())
        return say("%1 is a diagonal step, and this maze allows only left, up, right and down.",
                   quote(writeMove(move)));
    if (!grid().contains(to))
        return say("A step %1 from %2 would leave the maze.", writeMove(move), writeCell(from));
    if (!grid().isOpen(to))
        return say("A step %1 from %2 runs into a wall.", writeMove(move), writeCell(from));
    return say("A step %1 from %2 would cut the corner of a wall.", writeMove(move),
               writeCell(from));
}

Setup MazePuzzle::setup() const {
    return {.kind = "maze",
            .start = writeCell(maze_.start),
            .goal = hasOneGoal() ? writeCell(maze_.goal) : "", // the source marks them all
            .options = {{"diagonal", diagonal_ ? "yes" : "no"}},
            .source = writePlain(maze_)};
}

std::string MazePuzzle::writeState(State state) const {
    return writeCell(cellOf(state));
}

std::string MazePuzzle::writeMove(Move move) const {
    return std::string(directions[move].name);
}

std::string MazePuzzle::explainMoves() const {
    return say("A move is the direction in which the walker steps.");
}

std::vector<Move> MazePuzzle::readMoves(std::string_view text) const {
    return readSteps(text, diagonal_);
}

std::string MazePuzzle::describeMove(State before, Move move) const {
    return say("Step %1 to %2", writeMove(move),
               writeCell(cellOf(before) + directions[move].offset));
}

std::string MazePuzzle::sayEnds() const {
    if (!hasOneGoal())
        return say("from %1 to %2, each given as (row,column)", writeCell(maze_.start), sayGoals());
    return say("from row %1, column %2 to row %3, column %4", maze_.start.row + 1,
               maze_.start.column + 1, maze_.goal.row + 1, maze_.goal.column + 1);
}

std::string MazePuzzle::goalInWords() const {
    if (ends_ == Ends::Chosen)
        return say("The file leaves the start or goal open, so Statewalk chose: %1. "
                   "Edit moves them.",
                   sayEnds());
    if (!hasOneGoal()) return say("Walk to any one of the flags: %1.", sayGoals());
    return say("Walk to the flag in row %1, column %2.", maze_.goal.row + 1, maze_.goal.column + 1);
}

std::string MazePuzzle::summary() const {
    const int rows = grid().rows();
    const int columns = grid().columns();
    std::string text = say("%1 and %2, %3.", rows == 1 ? say("1 row") : say("%1 rows", rows),
                           columns == 1 ? say("1 column") : say("%1 columns", columns), sayEnds());
    if (ends_ == Ends::FromScenario && !diagonal_)
        text += ' ' + say("The cost that the scenario lists assumes diagonal steps, which are not "
                          "allowed here. To allow them, give --diagonal or choose 8 directions.");
    return text;
}

std::string MazePuzzle::textPicture(State state) const {
    return writePlain({maze_.grid, cellOf(state), maze_.goal, maze_.moreGoals});
}

std::optional<Unsolvability> MazePuzzle::obstacle() const {
    for (const Cell goal : maze_.goals())
        if (grid().joins(maze_.start, goal)) return {};
    if (!hasOneGoal())
        return Unsolvability{
            say("Every goal is walled off, so the walker cannot reach any of them from %1.",
                writeCell(maze_.start))};
    Unsolvability obstacle{
        .why = say("The goal %1 is walled off, so the walker cannot reach it from %2.",
                   writeCell(maze_.goal), writeCell(maze_.start))};
    const Cell nearest = std::ranges::min(grid().reachableFrom(maze_.start), {}, [this](Cell cell) {
        return blocksBetween(cell, maze_.goal);
    });
    if (nearest == maze_.start) return obstacle;
    obstacle.remedies = {
        {say("Move the goal to %1", writeCell(nearest)), between(start(), stateOf(nearest))}};
    obstacle.advice = say("The nearest square that it can reach is %1.", writeCell(nearest));
    return obstacle;
}

std::vector<Heuristic> MazePuzzle::heuristics() const {
    return heuristicsFor(maze_.goals(), diagonal_);
}

void MazePuzzle::forEachState(const std::function<bool(State)>& visit) const {
    for (int index = 0; index < grid().rows() * grid().columns(); ++index)
        if (const Cell cell = grid().cellAt(index); grid().isOpen(cell) && !visit(stateOf(cell)))
            return;
}

std::optional<Point> MazePuzzle::placeOf(State state) const {
    const Cell cell = cellOf(state);
    return Point{static_cast<double>(cell.column), static_cast<double>(cell.row)};
}

std::vector<std::string> MazePuzzle::ruleInWords() const {
    std::vector<std::string> rule{
        say("Step left, up, right or down, to a square that is not a wall."),
        say("A step costs 1. If it lands on a square with a number, it costs that number.")};
    if (diagonal_)
        rule.push_back(say("A diagonal step costs √2 times as much, and may not cut a corner."));
    return rule;
}

Growth MazePuzzle::growth() const {
    Growth growth{
        .sizeTitle = say("Empty field"),
        .lesson = say("A state is just the walker's square. A field that is twice as wide and "
                      "twice as high has four times as many. For a puzzle, that is slow growth.")};
    for (int side = 4; side <= longestSide; side *= 2) {
        const double gaps = side - 1;
        growth.rows.push_back({.size = say("%1x%1", side),
                               .states = static_cast<double>(side) * side,
                               .moves = 4 * gaps * (diagonal_ ? side + gaps : side),
                               .shortest = diagonal_ ? gaps : 2 * gaps});
    }
    return growth;
}

PuzzlePtr MazePuzzle::between(State start, State goal) const {
    if (goal == this->goal()) return on({maze_.grid, cellOf(start), maze_.goal, maze_.moreGoals});
    return on({maze_.grid, cellOf(start), cellOf(goal)});
}

State MazePuzzle::shuffled(Difficulty difficulty, Random& random) const {
    std::vector<Cell> cells = grid().reachableFromAny(maze_.goals());
    cells.erase(cells.begin(), cells.begin() + std::ssize(maze_.goals()));
    const std::size_t others = cells.size();
    if (others == 0) return start(); // the goals are walled in on every side
    const std::size_t fifth = difficulty == Difficulty::Easy     ? 0
                              : difficulty == Difficulty::Medium ? 2
                                                                 : 4;
    return stateOf(cells[(others * fifth + random.below(others)) / 5]);
}

std::unique_ptr<Stage> MazePuzzle::stage() const {
    return makeStage(*this);
}

std::unique_ptr<Storyboard> MazePuzzle::storyboard() const {
    return makeStoryboard(maze_);
}

} // namespace statewalk::maze
