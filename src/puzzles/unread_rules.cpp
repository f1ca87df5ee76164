#include "puzzles/unread_rules.h"

#include "model/stage.h"
#include "prolog/faults.h"
#include "text/message.h"

#include <algorithm>

namespace statewalk {
namespace {

/// Rules that do not work have nothing to show.
class EmptyStage final : public Stage {
public:
    [[nodiscard]] Picture picture(const Moment& /*moment*/) const override { return {{100, 100}}; }
    [[nodiscard]] Reaction play(State /*state*/, const Gesture& /*gesture*/) const override {
        return {};
    }
    [[nodiscard]] Reaction edit(State /*state*/, const Gesture& /*gesture*/) const override {
        return {};
    }
    [[nodiscard]] std::string howToPlay() const override { return {}; }
    [[nodiscard]] std::string howToEdit() const override { return {}; }
    [[nodiscard]] double secondsPerMove() const override { return 1; }
};

class UnreadRules final : public Puzzle {
public:
    UnreadRules(Setup setup, std::vector<SourceFault> faults)
        : setup_(std::move(setup)), faults_(std::move(faults)) {}

    State start() const override { return {}; }
    bool isGoal(State /*state*/) const override { return false; }
    void successors(State /*state*/, std::vector<Step>& steps) const override { steps.clear(); }
    std::string writeState(State /*state*/) const override { return "?"; }
    std::string writeMove(Move /*move*/) const override { return "?"; }
    std::string explainMoves() const override { return goalInWords(); }
    std::string goalInWords() const override {
        if (isOnlyForPrompt(faults_)) return say("This program is not a puzzle.");
        return isLoaded() ? say("The rules do not work yet.") : say("Prolog is reading the rules.");
    }

    std::optional<Unsolvability> obstacle() const override {
        const auto error = std::ranges::find(faults_, false, &SourceFault::warning);
        return Unsolvability{error == faults_.end() ? goalInWords() : prolog::withPlace(*error)};
    }

    std::unique_ptr<Stage> stage() const override {
        return isLoaded() ? std::make_unique<EmptyStage>() : Puzzle::stage();
    }

    std::string kindName() const override { return setup_.kind; }
    PuzzlePtr between(State /*start*/, State /*goal*/) const override { return shared_from_this(); }
    Setup setup() const override { return setup_; }
    bool isLoaded() const override { return !faults_.empty(); }
    std::vector<SourceFault> faults() const override { return faults_; }

private:
    Setup setup_;
    std::vector<SourceFault> faults_;
};

} // namespace

PuzzlePtr unreadRules(Setup setup, std::vector<SourceFault> faults) {
    return std::make_shared<UnreadRules>(std::move(setup), std::move(faults));
}

std::string whyOnlyForPrompt() {
    return say("This program has no start, goal or step, so it is not a puzzle. You can run it at "
               "the prompt.");
}

bool isOnlyForPrompt(const std::vector<SourceFault>& faults) {
    const auto error = std::ranges::find(faults, false, &SourceFault::warning);
    return error != faults.end() && error->message == whyOnlyForPrompt();
}

} // namespace statewalk
