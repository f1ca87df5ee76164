#pragma once

#include "model/puzzle.h"
#include "puzzles/hanoi/rule.h"
#include "puzzles/hanoi/towers.h"

namespace statewalk::hanoi {

/// The Towers of Hanoi: move one ring at a time, and never put a ring on a smaller one.
class HanoiPuzzle final : public Puzzle {
public:
    HanoiPuzzle(Towers towers, State start, State goal, Rule rule = Rule::Classic)
        : towers_(towers), rule_(rule), start_(start), goal_(goal) {}

    Towers towers() const { return towers_; }
    Rule rule() const { return rule_; }

    State start() const override { return start_; }
    State goal() const override { return goal_; }
    void successors(State state, std::vector<Step>& steps) const override;
    void predecessors(State state, std::vector<Step>& steps) const override;
    std::string successorOrder() const override;
    std::string whyIllegal(State state, Move move) const override;

    std::string kindName() const override { return "hanoi"; }
    Setup setup() const override;
    std::string writeState(State state) const override;
    std::string writeMove(Move move) const override;
    std::string explainMoves() const override;
    std::vector<Move> readMoves(std::string_view text) const override;
    std::string describeMove(State before, Move move) const override;
    std::string textPicture(State state) const override;

    std::vector<Heuristic> heuristics() const override;
    std::optional<DirectSolution> recipe(const Checkpoint& checkpoint) const override;
    std::optional<DirectSolution> proof(const SolverContext& context) const override;
    std::optional<std::uint64_t> countSolutions(const Checkpoint& checkpoint) const override;
    bool isHardToCount() const override;
    PreferredSearch preferredSearch() const override;

    double stateCount() const override;
    void forEachState(const std::function<bool(State)>& visit) const override;
    std::optional<Point> placeOf(State state) const override;
    std::vector<std::string> ruleInWords() const override;
    Growth growth() const override;

    PuzzlePtr between(State start, State goal) const override;
    std::vector<NamedGoal> usualGoals() const override;
    State shuffled(Difficulty difficulty, Random& random) const override;

    std::unique_ptr<Stage> stage() const override;
    std::unique_ptr<Storyboard> storyboard() const override;

private:
    Towers towers_;
    Rule rule_;
    State start_;
    State goal_;
};

} // namespace statewalk::hanoi
