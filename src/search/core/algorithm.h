#pragma once

#include "search/core/duplicate_rule.h"
#include "search/core/search.h"

namespace statewalk {

/// The condition under which an algorithm is sure to find a cheapest solution.
enum class Guarantee { Never, Always, IfCostsAreEqual, IfAdmissible };

/// What decides which node leaves the frontier next.
enum class Choice {
    Shallowest,
    Deepest,
    LowestG,
    LowestH,
    LowestF,
    BestOfLevel,
    DeepestThenLowestH
};

/// A search algorithm: its names, its properties, its pseudo-code and the function that runs it.
struct Algorithm {
    std::string name; ///< as --algorithm takes it
    std::string title;
    Choice choice = Choice::Shallowest;
    bool usesHeuristic = false;
    std::string ownHeuristic; ///< the only heuristic that it works with, if it is so limited
    bool searchesBackwards = false;
    Guarantee guarantee = Guarantee::Never;
    std::vector<Switch> switches;
    std::string duplicates;           ///< its rule for a state that it has seen before
    std::vector<CodeLine> pseudoCode; ///< for the default rules; see pseudoCodeFor()
    Answer (*run)(const Search& search) = nullptr;
    std::string whereItWorks;         ///< what to say if a problem does not have `ownHeuristic`
    Revisit revisit = Revisit::Never; ///< what `duplicates` says, for the switches to change
    std::shared_ptr<const Algorithm> backingUp; ///< what it becomes with Switch::BackUp

    [[nodiscard]] bool takes(Switch which) const { return std::ranges::count(switches, which) > 0; }
    /// Whether the algorithm uses f = g + h. Greedy methods look at h alone.
    [[nodiscard]] bool usesF() const {
        return usesHeuristic && (choice == Choice::LowestF || choice == Choice::Deepest);
    }
    /// The rules as this algorithm follows them. The course has set its switches, and every switch
    /// that the algorithm lacks is at its default.
    [[nodiscard]] SearchRules inForce(const SearchRules& asked) const;
    /// The form that the algorithm takes under the rules in force, which is usually itself.
    [[nodiscard]] const Algorithm& under(const SearchRules& inForce) const {
        return inForce.backsUp && backingUp ? *backingUp : *this;
    }
    /// Whether the algorithm keeps a priority queue of all that it has reached, by g, h or f.
    [[nodiscard]] bool ranksByCost() const {
        return takes(Switch::CheaperPath) &&
               (choice == Choice::LowestG || choice == Choice::LowestH ||
                choice == Choice::LowestF);
    }
    [[nodiscard]] bool guarantees(const SearchProblem& problem, const Heuristic& heuristic,
                                  const SearchRules& rules) const;
};

/// Why the algorithm cannot be used on this problem, or nothing if it can.
std::optional<std::string> whyUnsuitable(const Algorithm& algorithm, const SearchProblem& problem);

/// The heuristic that the algorithm will use. Throws InputError for an unknown heuristic or an
/// unsuitable algorithm.
Heuristic heuristicFor(const Algorithm& algorithm, const SearchProblem& problem,
                       const std::string& asked);

} // namespace statewalk
