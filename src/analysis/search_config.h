#pragma once

#include "search/solve.h"

namespace statewalk {

/// A search configuration: an algorithm with its heuristic and rules, to be compared with others.
struct SearchConfig {
    std::string algorithm;
    std::string heuristic; ///< empty where the algorithm uses none
    SearchRules rules;     ///< those in force for this algorithm

    /// A name for files, such as "astar-manhattan".
    [[nodiscard]] std::string name() const;
    /// A title for people, such as "A*, manhattan".
    [[nodiscard]] std::string title() const;
    [[nodiscard]] SolveOptions options(const Budget& budget) const;
    [[nodiscard]] std::vector<std::string> describeRules(const Puzzle& puzzle) const;

    friend bool operator==(const SearchConfig&, const SearchConfig&) = default;
};

using Names = std::vector<std::string>;

/// The algorithms to compare by default: a few that differ in instructive ways.
Names usualAlgorithms(const Puzzle& puzzle);
/// The heuristics to compare by default: a weaker one, and then the puzzle's default.
Names usualHeuristics(const Puzzle& puzzle);

/// Each algorithm with each heuristic, or once if it uses none. Throws InputError.
std::vector<SearchConfig> pairUp(const Puzzle& puzzle, const Names& algorithmNames,
                                 const Names& heuristicNames, const SearchRules& rules);

/// Describes each search rule once. A rule that holds for only some configurations names them.
std::vector<std::string> describeRules(const std::vector<SearchConfig>& configs,
                                       const Puzzle& puzzle);

} // namespace statewalk
