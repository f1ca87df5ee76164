#pragma once

#include "search/solve.h"

namespace statewalk {

/// One way to search, to be set beside others.
struct SearchConfig {
    std::string algorithm;
    std::string heuristic; ///< empty where the algorithm uses none
    SearchRules rules;     ///< those in force for this algorithm

    /// "astar-manhattan"
    [[nodiscard]] std::string name() const;
    /// "A*, manhattan"
    [[nodiscard]] std::string title() const;
    [[nodiscard]] SolveOptions options(const Budget& budget) const;
    [[nodiscard]] std::vector<std::string> describeRules(const Puzzle& puzzle) const;

    friend bool operator==(const SearchConfig&, const SearchConfig&) = default;
};

using Names = std::vector<std::string>;

/// A few that differ in ways worth seeing.
Names usualAlgorithms(const Puzzle& puzzle);
/// A weaker one, and then the puzzle's default.
Names usualHeuristics(const Puzzle& puzzle);

/// Each algorithm with each heuristic, or once if it uses none. Throws InputError.
std::vector<SearchConfig> pairUp(const Puzzle& puzzle, const Names& algorithmNames,
                                 const Names& heuristicNames, const SearchRules& rules);

/// Each rule once. One that holds for only some entrants names them.
std::vector<std::string> describeRules(const std::vector<SearchConfig>& configs,
                                       const Puzzle& puzzle);

} // namespace statewalk
