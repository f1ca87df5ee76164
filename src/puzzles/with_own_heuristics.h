#pragma once

#include "puzzles/forwarding_puzzle.h"
#include "puzzles/own_estimates.h"

namespace statewalk {

/// A built-in puzzle that also has a user's heuristics. Every puzzle that comes of it has them too.
class WithOwnHeuristics final : public ForwardingPuzzle {
public:
    /// The user's text, and what has come of it.
    struct Own {
        std::string text;
        std::shared_ptr<OwnEstimates> estimates; ///< null if the text is faulty, or not read yet
        std::vector<SourceFault> faults;
        bool tried = true; ///< the heuristics have been tried on this puzzle
    };

    WithOwnHeuristics(PuzzlePtr plain, Own own)
        : ForwardingPuzzle(std::move(plain)), own_(std::move(own)) {}

    /// Another built-in puzzle of this kind, with the same heuristics of the user's.
    [[nodiscard]] PuzzlePtr around(const PuzzlePtr& other) const;

    std::vector<Heuristic> heuristics() const override;
    PreferredSearch preferredSearch() const override;
    std::optional<DirectSolution> proof(const SolverContext& context) const override;
    std::optional<Unsolvability> obstacle() const override;

    PuzzlePtr between(State start, State goal) const override;
    Setup setup() const override;
    bool isLoaded() const override { return own_.tried && plain().isLoaded(); }
    std::vector<SourceFault> faults() const override { return own_.faults; }
    std::unique_ptr<Stage> stage() const override;

private:
    /// What a built-in heuristic is called here.
    [[nodiscard]] std::string nameOfBuiltIn(const std::string& name) const;

    Own own_;
};

} // namespace statewalk
