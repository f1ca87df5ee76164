#pragma once

#include "search/core/search.h"

namespace statewalk {

/// The condition under which an algorithm is sure to find a cheapest solution.
enum class Guarantee { Never, Always, IfCostsAreEqual, IfAdmissible };

/// What decides which node leaves the frontier next.
enum class Choice { Shallowest, Deepest, LowestG, LowestH, LowestF, BestOfLevel };

/// One line of an algorithm's pseudo-code.
struct CodeLine {
    enum Subject { AnyNode, TheStart, ASuccessor };

    int indent = 0;
    std::string text;
    std::vector<Event> events; ///< the events that highlight this line
    Subject subject = AnyNode; ///< the kind of node that those events must happen to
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
    std::string whereItWorks; ///< what to say if a problem does not have `ownHeuristic`

    [[nodiscard]] bool takes(Switch which) const { return std::ranges::count(switches, which) > 0; }
    /// Whether the algorithm uses f = g + h. Greedy methods look at h alone.
    [[nodiscard]] bool usesF() const {
        return usesHeuristic && (choice == Choice::LowestF || choice == Choice::Deepest);
    }
    /// The rules, with every switch that this algorithm lacks at its default.
    [[nodiscard]] SearchRules inForce(const SearchRules& asked) const;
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
