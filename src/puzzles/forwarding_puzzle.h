#pragma once

#include "model/stage.h"
#include "model/storyboard.h"

namespace statewalk {

/// A puzzle that answers every question as another one does. A subclass changes a few answers, and
/// defines those that give new puzzles.
class ForwardingPuzzle : public Puzzle {
public:
    explicit ForwardingPuzzle(PuzzlePtr plain) : plain_(std::move(plain)) {}

    [[nodiscard]] const Puzzle& plain() const { return *plain_; }

    State start() const override { return plain_->start(); }
    bool isGoal(State state) const override { return plain_->isGoal(state); }
    void successors(State state, std::vector<Step>& steps) const override {
        plain_->successors(state, steps);
    }
    bool costsAreEqual() const override { return plain_->costsAreEqual(); }
    State goal() const override { return plain_->goal(); }
    bool hasOneGoal() const override { return plain_->hasOneGoal(); }
    std::vector<State> goalStates() const override { return plain_->goalStates(); }
    void predecessors(State state, std::vector<Step>& steps) const override {
        plain_->predecessors(state, steps);
    }
    bool isReady(State state) const override { return plain_->isReady(state); }
    void prepare(std::span<const State> states) const override { plain_->prepare(states); }
    std::optional<Step> tryMove(State state, Move move) const override {
        return plain_->tryMove(state, move);
    }

    std::string writeState(State state) const override { return plain_->writeState(state); }
    std::string writeMove(Move move) const override { return plain_->writeMove(move); }
    std::vector<Move> readMoves(std::string_view text) const override {
        return plain_->readMoves(text);
    }
    bool statesHaveNames() const override { return plain_->statesHaveNames(); }
    std::string textPicture(State state) const override { return plain_->textPicture(state); }
    std::optional<Move> misread(Move move) const override { return plain_->misread(move); }
    std::string explainMisreading() const override { return plain_->explainMisreading(); }

    std::string successorOrder() const override { return plain_->successorOrder(); }
    std::string whyIllegal(State state, Move move) const override {
        return plain_->whyIllegal(state, move);
    }
    std::string explainMoves() const override { return plain_->explainMoves(); }
    std::string describeMove(State before, Move move) const override {
        return plain_->describeMove(before, move);
    }
    std::string goalInWords() const override { return plain_->goalInWords(); }
    std::vector<std::string> ruleInWords() const override { return plain_->ruleInWords(); }
    std::string ruleAsCode() const override { return plain_->ruleAsCode(); }
    std::string summary() const override { return plain_->summary(); }

    std::optional<DirectSolution> recipe(const Checkpoint& checkpoint) const override {
        return plain_->recipe(checkpoint);
    }
    std::optional<std::uint64_t> countSolutions(const Checkpoint& checkpoint) const override {
        return plain_->countSolutions(checkpoint);
    }
    bool isHardToCount() const override { return plain_->isHardToCount(); }
    std::optional<Path> nextSolution(std::optional<State> after,
                                     std::stop_token cancel) const override {
        return plain_->nextSolution(after, cancel);
    }

    bool allSolutionsAreBest() const override { return plain_->allSolutionsAreBest(); }
    std::optional<State> spoiled(State state, Random& random) const override {
        return plain_->spoiled(state, random);
    }
    std::string testOfSolvability() const override { return plain_->testOfSolvability(); }

    double stateCount() const override { return plain_->stateCount(); }
    void forEachState(const std::function<bool(State)>& visit) const override {
        plain_->forEachState(visit);
    }
    std::optional<Point> placeOf(State state) const override { return plain_->placeOf(state); }
    Growth growth() const override { return plain_->growth(); }

    std::string kindName() const override { return plain_->kindName(); }
    std::unique_ptr<Storyboard> storyboard() const override { return plain_->storyboard(); }
    std::vector<NamedGoal> usualGoals() const override { return plain_->usualGoals(); }
    State shuffled(Difficulty difficulty, Random& random) const override {
        return plain_->shuffled(difficulty, random);
    }
    std::optional<PublishedCosts> publishedCosts() const override {
        return plain_->publishedCosts();
    }

private:
    PuzzlePtr plain_;
};

} // namespace statewalk
