#include "puzzles/with_own_heuristics.h"

#include "puzzles/own_heuristics.h"
#include "puzzles/own_heuristics_host.h"

#include <algorithm>

namespace statewalk {
namespace {

/// Gives the user's heuristics to the puzzles that a question's answers make.
Question keepingHeuristicsIn(Question question, const PuzzlePtr& owner) {
    if (question.answer)
        question.answer = [answer = question.answer, owner](const std::string& typed) {
            return keepingOwnHeuristics(*owner, answer(typed));
        };
    if (question.next)
        question.next = [next = question.next, owner](const Puzzle& puzzle) {
            return keepingHeuristicsIn(next(withoutOwnHeuristics(puzzle)), owner);
        };
    return question;
}

/// The built-in puzzle's stage, except that a redrawn map keeps the user's heuristics.
class HeuristicKeepingStage final : public Stage {
public:
    HeuristicKeepingStage(std::shared_ptr<const Stage> plain, PuzzlePtr owner)
        : plain_(std::move(plain)), owner_(std::move(owner)) {}

    Reaction play(State state, const Gesture& gesture) const override {
        return keeping(plain_->play(state, gesture));
    }
    Reaction edit(State state, const Gesture& gesture) const override {
        return keeping(plain_->edit(state, gesture));
    }

    Picture picture(const Moment& moment) const override { return plain_->picture(moment); }
    Picture miniature(State state) const override { return plain_->miniature(state); }
    bool showsEveryState() const override { return plain_->showsEveryState(); }
    bool showsFindings() const override { return plain_->showsFindings(); }
    bool fillsPane() const override { return plain_->fillsPane(); }
    std::string invitationToDraw() const override { return plain_->invitationToDraw(); }
    std::vector<Tool> tools() const override { return plain_->tools(); }
    std::optional<FeaturedSearch> showpiece() const override { return plain_->showpiece(); }
    std::string noteOnEstimates(const std::optional<std::string>& heuristic) const override {
        return plain_->noteOnEstimates(heuristic);
    }
    std::vector<Idea> ideas() const override { return plain_->ideas(); }
    std::string whyNotDrawn(const Idea& idea, State state) const override {
        return plain_->whyNotDrawn(idea, state);
    }
    std::string conclusion(const Idea& idea, State state) const override {
        return plain_->conclusion(idea, state);
    }
    bool scoresEveryTry() const override { return plain_->scoresEveryTry(); }
    std::string howToPlay() const override { return plain_->howToPlay(); }
    std::string howToEdit() const override { return plain_->howToEdit(); }
    double secondsPerMove() const override { return plain_->secondsPerMove(); }

private:
    Reaction keeping(Reaction reaction) const {
        reaction.redrawn = keepingOwnHeuristics(*owner_, reaction.redrawn);
        if (reaction.question) reaction.question = keepingHeuristicsIn(*reaction.question, owner_);
        if (reaction.steadyStage)
            reaction.steadyStage =
                std::make_shared<HeuristicKeepingStage>(reaction.steadyStage, owner_);
        return reaction;
    }

    std::shared_ptr<const Stage> plain_;
    PuzzlePtr owner_;
};

} // namespace

PuzzlePtr WithOwnHeuristics::around(const PuzzlePtr& other) const {
    Own moved = own_;
    if (moved.estimates) moved.estimates = moved.estimates->movedTo(other);
    return std::make_shared<WithOwnHeuristics>(other, std::move(moved));
}

std::string WithOwnHeuristics::nameOfBuiltIn(const std::string& name) const {
    return own_.estimates && own_.estimates->has(name) ? "built-in-" + name : name;
}

std::vector<Heuristic> WithOwnHeuristics::heuristics() const {
    std::vector<Heuristic> all = plain().heuristics();
    for (Heuristic& builtIn : all)
        builtIn.name = nameOfBuiltIn(builtIn.name);
    if (own_.estimates) std::ranges::move(own_.estimates->heuristics(), std::back_inserter(all));
    return all;
}

PreferredSearch WithOwnHeuristics::preferredSearch() const {
    PreferredSearch preferred = plain().preferredSearch();
    preferred.heuristic = nameOfBuiltIn(preferred.heuristic);
    preferred.proofHeuristic = nameOfBuiltIn(preferred.proofHeuristic);
    return preferred;
}

std::optional<DirectSolution> WithOwnHeuristics::proof(const SolverContext& context) const {
    std::optional<DirectSolution> found = plain().proof(context);
    if (found) found->heuristic = nameOfBuiltIn(found->heuristic);
    return found;
}

std::optional<Unsolvability> WithOwnHeuristics::obstacle() const {
    std::optional<Unsolvability> found = plain().obstacle();
    if (found)
        for (SuggestedFix& fix : found->remedies)
            fix.puzzle = around(fix.puzzle);
    return found;
}

PuzzlePtr WithOwnHeuristics::between(State start, State goal) const {
    PuzzlePtr other = plain().between(start, goal);
    if (goal != this->goal()) return around(other);
    return std::make_shared<WithOwnHeuristics>(std::move(other), own_);
}

Setup WithOwnHeuristics::setup() const {
    Setup setup = plain().setup();
    setup.options[heuristicFileOption] = own_.text;
    return setup;
}

std::unique_ptr<Stage> WithOwnHeuristics::stage() const {
    const auto* host = dynamic_cast<const OwnHeuristicsHost*>(&plain());
    std::unique_ptr<Stage> special = host ? host->stageShowing(*this) : nullptr;
    return std::make_unique<HeuristicKeepingStage>(special ? std::move(special) : plain().stage(),
                                                   shared_from_this());
}

} // namespace statewalk
