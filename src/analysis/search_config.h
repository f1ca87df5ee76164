#pragma once

#include "search/config.h"

namespace statewalk {

using Names = std::vector<std::string>;

/// The algorithms to compare by default: a few that differ in instructive ways.
Names usualAlgorithms(const Puzzle& puzzle);
/// The heuristics to compare by default: a weaker one, and then the puzzle's default.
Names usualHeuristics(const Puzzle& puzzle);
/// The searches that a race opens with: two or three that differ in an instructive way.
std::vector<SearchConfig> usualRacers(const Puzzle& puzzle);

/// The algorithm's title, with the heuristic only where that tells it from another of `all`.
std::string nameAmong(const SearchConfig& config, const std::vector<SearchConfig>& all);
/// The idea of an algorithm, in one short sentence for a pupil.
std::string ideaOf(const std::string& algorithm);

/// Each algorithm with each heuristic, or once if it uses none. Throws InputError.
std::vector<SearchConfig> pairUp(const Puzzle& puzzle, const Names& algorithmNames,
                                 const Names& heuristicNames, const SearchRules& rules);

/// Describes each search rule once. A rule that holds for only some configurations names them.
std::vector<std::string> describeRules(const std::vector<SearchConfig>& configs,
                                       const Puzzle& puzzle);

} // namespace statewalk
