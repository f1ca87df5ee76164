#pragma once

#include "model/heuristic.h"
#include "search/space/goal_distances.h"

// What all the heuristics that users write have in common, whichever puzzle they are for.
namespace statewalk {

/// A heuristic for each name that the engine wrote, with no functions yet. None counts as
/// admissible.
std::vector<Heuristic> writtenHeuristics(const std::vector<std::string>& names);

/// Tries a heuristic on every state and move, and notes in it whether it is admissible and
/// consistent. Throws what the heuristic or the progress throws, and then changes nothing.
void certify(Heuristic& heuristic, const Puzzle& puzzle, const GoalDistances& distances,
             const Progress& progress = {});

} // namespace statewalk
