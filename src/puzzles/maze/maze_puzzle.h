#pragma once

#include "model/puzzle.h"
#include "puzzles/maze/grid.h"

namespace statewalk::maze {

/// Where the start and the goal came from: the user, the program's own choice, or a Moving AI
/// scenario.
enum class Ends { Given, Chosen, FromScenario };

/// The puzzle of finding a path from one cell of a maze to another, or to any of several.
class MazePuzzle final : public Puzzle {
public:
    MazePuzzle(Maze maze, bool diagonal, Ends ends = Ends::Given)
        : maze_(std::move(maze)), diagonal_(diagonal), ends_(ends) {}

    const Maze& maze() const { return maze_; }
    const Grid& grid() const { return *maze_.grid; }
    bool diagonal() const { return diagonal_; }
    /// Makes a puzzle with the same rules in another maze.
    PuzzlePtr on(Maze maze) const {
        return std::make_shared<MazePuzzle>(std::move(maze), diagonal_);
    }

    State start() const override { return stateOf(maze_.start); }
    State goal() const override { return stateOf(maze_.goal); }
    bool isGoal(State state) const override { return maze_.isGoal(cellOf(state)); }
    bool hasOneGoal() const override { return maze_.moreGoals.empty(); }
    std::vector<State> goalStates() const override;
    void successors(State state, std::vector<Step>& steps) const override;
    void predecessors(State state, std::vector<Step>& steps) const override;
    std::string successorOrder() const override;
    bool costsAreEqual() const override { return !diagonal_ && !grid().hasCostlyGround(); }
    std::string whyIllegal(State state, Move move) const override;

    std::string kindName() const override { return "maze"; }
    Setup setup() const override;
    std::string writeState(State state) const override;
    std::string writeMove(Move move) const override;
    bool statesHaveNames() const override { return true; }
    std::string explainMoves() const override;
    std::vector<Move> readMoves(std::string_view text) const override;
    std::string describeMove(State before, Move move) const override;
    std::string goalInWords() const override;
    std::string summary() const override;
    std::string textPicture(State state) const override;

    std::optional<Unsolvability> obstacle() const override;
    std::vector<Heuristic> heuristics() const override;
    PreferredSearch preferredSearch() const override { return {.algorithm = "astar"}; }

    double stateCount() const override { return grid().openCells(); }
    void forEachState(const std::function<bool(State)>& visit) const override;
    std::optional<Point> placeOf(State state) const override;
    std::vector<std::string> ruleInWords() const override;
    Growth growth() const override;

    PuzzlePtr between(State start, State goal) const override;
    State shuffled(Difficulty difficulty, Random& random) const override;

    std::unique_ptr<Stage> stage() const override;
    std::unique_ptr<Storyboard> storyboard() const override;

private:
    Move moveCount() const { return diagonal_ ? allMoves : straightMoves; }
    std::string sayEnds() const;

    Maze maze_;
    bool diagonal_;
    Ends ends_;
};

} // namespace statewalk::maze
