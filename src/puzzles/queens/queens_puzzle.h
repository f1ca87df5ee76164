#pragma once

#include "model/puzzle.h"
#include "puzzles/own_heuristics_host.h"

namespace statewalk::queens {

/// The N-queens puzzle. Queens are placed column by column, each on a square that no other attacks.
class QueensPuzzle final : public Puzzle, public OwnHeuristicsHost {
public:
    QueensPuzzle(int size, State start) : size_(size), start_(start) {}

    int size() const { return size_; }

    State start() const override { return start_; }
    State goal() const override { return {}; }
    bool hasOneGoal() const override { return false; }
    bool isGoal(State state) const override;
    void successors(State state, std::vector<Step>& steps) const override;
    void predecessors(State state, std::vector<Step>& steps) const override;
    std::string successorOrder() const override;
    std::string whyIllegal(State state, Move move) const override;

    std::string kindName() const override { return "queens"; }
    Setup setup() const override;
    std::string writeState(State state) const override;
    std::string writeTerm(State state) const override { return writeState(state); }
    std::string termInPlaceOfGoal() const override { return std::to_string(size_); }
    std::string writeMove(Move move) const override;
    std::string explainMoves() const override;
    std::vector<Move> readMoves(std::string_view text) const override;
    std::string describeMove(State before, Move move) const override;
    std::string goalInWords() const override;
    std::string textPicture(State state) const override;

    std::optional<Unsolvability> obstacle() const override;
    bool allSolutionsAreBest() const override { return true; } // each fills every empty column
    std::vector<Heuristic> heuristics() const override;
    std::optional<DirectSolution> recipe(const Checkpoint& checkpoint) const override;
    std::optional<std::uint64_t> countSolutions(const Checkpoint& checkpoint) const override;
    std::optional<Path> nextSolution(std::optional<State> after,
                                     std::stop_token cancel) const override;
    PreferredSearch preferredSearch() const override { return {.algorithm = "astar"}; }

    double stateCount() const override;
    void forEachState(const std::function<bool(State)>& visit) const override;
    std::vector<std::string> ruleInWords() const override;
    Growth growth() const override;

    PuzzlePtr between(State start, State goal) const override;
    State shuffled(Difficulty difficulty, Random& random) const override;

    std::unique_ptr<Stage> stage() const override;
    std::unique_ptr<Storyboard> storyboard() const override;

private:
    Path pathTo(State solution) const;
    bool visitFrom(State state, const std::function<bool(State)>& visit) const;

    int size_;
    State start_;
};

} // namespace statewalk::queens
