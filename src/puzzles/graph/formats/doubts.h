#pragma once

#include "model/puzzle_kind.h"
#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// What a graph's file leaves open: whether its edges are one-way, and where to start and end.
/// Throws InputError.
Doubts doubtsAboutGraph(const std::string& bytes);

/// Lets every edge lead both ways. Two opposite edges of different costs stay as they are.
void makeTwoWay(Drawing& drawing);

/// A warning for a drawing that names no goal, and has a node called G that is not the usual goal.
/// Empty for any other drawing.
std::string noteOnGuessedGoal(const Drawing& drawing);

} // namespace statewalk::graph
