#pragma once

#include "model/puzzle.h"
#include "puzzles/own_heuristics_host.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// The sliding-tile puzzle, such as the 8-puzzle or the 15-puzzle.
class TilesPuzzle final : public Puzzle, public OwnHeuristicsHost {
public:
    TilesPuzzle(Grid grid, State start, State goal);

    State start() const override { return start_; }
    State goal() const override { return goal_; }
    bool isGoal(State state) const override { return state == goal_; }
    void successors(State state, std::vector<Step>& steps) const override;
    void predecessors(State state, std::vector<Step>& steps) const override;
    std::string successorOrder() const override;
    std::string whyIllegal(State state, Move move) const override;

    std::string kindName() const override { return "tiles"; }
    Setup setup() const override;
    std::string writeState(State state) const override;
    std::string writeTerm(State state) const override;
    std::string writeMove(Move move) const override;
    std::string explainMoves() const override;
    std::vector<Move> readMoves(std::string_view text) const override;
    std::optional<Move> misread(Move move) const override { return opposite(move); }
    std::string explainMisreading() const override;
    std::string describeMove(State before, Move move) const override;
    std::string textPicture(State state) const override;

    std::optional<Unsolvability> obstacle() const override;
    std::vector<Heuristic> heuristics() const override;
    std::optional<DirectSolution> proof(const SolverContext& context) const override;
    PreferredSearch preferredSearch() const override;

    std::optional<PublishedCosts> publishedCosts() const override;

    double stateCount() const override;
    void forEachState(const std::function<bool(State)>& visit) const override;
    std::vector<std::string> ruleInWords() const override;
    Growth growth() const override;

    PuzzlePtr between(State start, State goal) const override;
    std::vector<NamedGoal> usualGoals() const override;
    State shuffled(Difficulty difficulty, Random& random) const override;
    std::optional<State> spoiled(State state, Random& random) const override;
    std::string testOfSolvability() const override;

    std::unique_ptr<Stage> stage() const override;
    std::unique_ptr<Storyboard> storyboard() const override;

private:
    /// A move of the blank, and the cell that it reaches.
    struct Slide {
        Move direction;
        int cell;
    };

    Grid grid_;
    State start_;
    State goal_;
    std::vector<std::vector<Slide>> slidesFrom_; ///< the slides for each cell of the blank
};

/// The usual goals: spiral, blank-last and blank-first.
std::vector<NamedGoal> namedGoals(Grid grid);

} // namespace statewalk::tiles
