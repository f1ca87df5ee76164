#pragma once

#include "search/space/state_graph.h"

namespace statewalk {

/// A position for each node of the graph, scaled so that close neighbours are about 1 apart. It
/// uses the puzzle's own positions if it has some, and otherwise puts the states in columns by
/// distance. Empty if there are too many states to draw.
std::vector<Point> layOut(const Puzzle& puzzle, const StateGraph& graph);

/// Puts the first state at the top, and each other state one row lower for each move that it takes
/// to get there. Rows, and neighbours in a row, are 1 apart.
std::vector<Point> layOutInRows(const StateGraph& graph);

} // namespace statewalk
