#pragma once

#include "search/space/state_graph.h"

namespace statewalk {

/// A place for each state, scaled so that close neighbours are about 1 apart: the puzzle's own
/// places if it has some, and otherwise columns by distance. Empty where there are too many
/// states to draw.
std::vector<Point> layOut(const Puzzle& puzzle, const StateGraph& graph);

} // namespace statewalk
