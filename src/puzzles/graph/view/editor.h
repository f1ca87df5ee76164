#pragma once

#include "puzzles/graph/graph_puzzle.h"
#include "puzzles/graph/view/map_picture.h"

namespace statewalk::graph {

std::vector<Tool> editingTools();

/// Whether this tool draws edges.
bool joinsNodes(int tool);

/// What a gesture on the editor's map does to the graph.
Reaction editGraph(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& gesture);

} // namespace statewalk::graph
