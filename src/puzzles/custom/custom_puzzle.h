#pragma once

#include "model/puzzle.h"
#include "puzzles/custom/reachable.h"

namespace statewalk::custom {

class Illustrator;

/// A puzzle whose rules a user wrote in Prolog.
class CustomPuzzle final : public Puzzle {
public:
    /// The start and the goal are texts, and an empty one means the program's own. It waits for the
    /// engine, and throws InputError.
    CustomPuzzle(std::shared_ptr<Rules> rules, const std::string& start, const std::string& goal);

    [[nodiscard]] Rules& rules() const { return *rules_; }
    [[nodiscard]] const Reachable& firstLook() const { return space_->firstLook(); }

    State start() const override { return start_; }
    bool isGoal(State state) const override;
    void successors(State state, std::vector<Step>& steps) const override;
    bool isReady(State state) const override { return rules_->knowsSuccessors(state); }
    void prepare(std::span<const State> states) const override { rules_->expand(states); }
    bool costsAreEqual() const override;
    std::vector<Heuristic> heuristics() const override { return heuristics_; }
    State goal() const override;
    std::vector<State> goalStates() const override { return goals_; }
    void predecessors(State state, std::vector<Step>& steps) const override;
    PreferredSearch preferredSearch() const override;

    double stateCount() const override;
    void forEachState(const std::function<bool(State)>& visit) const override;
    State shuffled(Difficulty difficulty, Random& random) const override;

    std::string writeState(State state) const override { return rules_->textOf(state); }
    std::string writeMove(Move move) const override { return rules_->nameOf(move); }
    std::vector<Move> readMoves(std::string_view text) const override;

    std::string successorOrder() const override;
    std::string explainMoves() const override;
    std::string goalInWords() const override;
    std::vector<std::string> ruleInWords() const override;
    std::string ruleAsCode() const override;
    std::string summary() const override;

    std::unique_ptr<Stage> stage() const override;
    std::unique_ptr<Storyboard> storyboard() const override;
    std::string textPicture(State state) const override;

    std::string kindName() const override { return "custom"; }
    PuzzlePtr between(State start, State goal) const override;
    Setup setup() const override;
    std::vector<SourceFault> faults() const override;

private:
    void findGoals();
    void readWords();

    std::shared_ptr<Rules> rules_;
    State start_;
    std::optional<State> chosenGoal_; ///< it takes the place of goal/1
    std::shared_ptr<const Space> space_;
    std::shared_ptr<const Illustrator> illustrator_;
    std::vector<std::string> goalWords_; ///< the answers of goal_words/1
    std::vector<std::string> ruleWords_; ///< the answers of rule_words/1
    std::vector<State> goals_;           ///< empty if they cannot be listed
    bool oneGoal_ = false;
    std::vector<Heuristic> heuristics_;
};

} // namespace statewalk::custom
