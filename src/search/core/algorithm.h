#pragma once

#include "search/core/search.h"

namespace statewalk {

/// When an algorithm's answer is sure to be a cheapest one.
enum class Guarantee { Never, Always, IfCostsAreEqual, IfAdmissible };

/// What decides which node leaves the frontier next.
enum class Choice { Shallowest, Deepest, LowestG, LowestH, LowestF, BestOfLevel };

struct CodeLine {
    enum Subject { AnyNode, TheStart, ASuccessor };

    int indent = 0;
    std::string text;
    std::vector<Event> events; ///< that light it up
    Subject subject = AnyNode; ///< to whom they must happen
};

struct Algorithm {
    std::string name; ///< as --algorithm takes it
    std::string title;
    Choice choice = Choice::Shallowest;
    bool usesHeuristic = false;
    std::string ownHeuristic; ///< where it works with no other
    bool searchesBackwards = false;
    Guarantee guarantee = Guarantee::Never;
    std::vector<Switch> switches;
    std::string duplicates;           ///< its rule for a state that it has seen before
    std::vector<CodeLine> pseudoCode; ///< for the default rules; see pseudoCodeFor()
    Answer (*run)(const Search& search) = nullptr;
    std::string whereItWorks; ///< what to say if a problem does not have `ownHeuristic`

    [[nodiscard]] bool takes(Switch which) const { return std::ranges::count(switches, which) > 0; }
    /// Greedy methods look at h alone.
    [[nodiscard]] bool usesF() const {
        return usesHeuristic && (choice == Choice::LowestF || choice == Choice::Deepest);
    }
    /// The rules, with every switch that this algorithm lacks at its default.
    [[nodiscard]] SearchRules inForce(const SearchRules& asked) const;
    [[nodiscard]] bool guarantees(const SearchProblem& problem, const Heuristic& heuristic,
                                  const SearchRules& rules) const;
};

/// Empty where the algorithm can be used on this problem.
std::optional<std::string> whyUnsuitable(const Algorithm& algorithm, const SearchProblem& problem);

/// The heuristic that it will really use. Throws InputError, also for an unsuitable algorithm.
Heuristic heuristicFor(const Algorithm& algorithm, const SearchProblem& problem,
                       const std::string& asked);

} // namespace statewalk
