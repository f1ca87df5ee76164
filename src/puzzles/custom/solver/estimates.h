#pragma once

#include "model/puzzle.h"
#include "puzzles/custom/rules.h"

namespace statewalk::custom {

/// A heuristic for each estimate/3, and then h = 0. None of the user's counts as admissible yet.
std::vector<Heuristic> estimatesOf(const std::shared_ptr<Rules>& rules);

/// Tries the user's heuristics on every state of a puzzle whose whole space is known, and marks
/// those that never overestimate and those that are consistent.
void certifyAll(std::vector<Heuristic>& heuristics, const Puzzle& puzzle);

/// An estimate/3 to add to the rules. It is empty if they have one of that name already.
std::string heuristicTemplate(const Puzzle& puzzle);

} // namespace statewalk::custom
