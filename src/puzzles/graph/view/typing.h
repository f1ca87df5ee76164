#pragma once

#include "model/stage.h"
#include "puzzles/graph/graph_puzzle.h"

// The texts of a graph that the editor lets people type where they stand.
namespace statewalk::graph {

/// Tab leads on to the node's estimate.
Question askName(const GraphPuzzle& puzzle, int node);
/// Asks for the estimate in one column of the node's box. Tab leads through all the estimates.
Question askEstimate(const GraphPuzzle& puzzle, int node, int column);
/// Tab leads through all the costs.
Question askCost(const GraphPuzzle& puzzle, int edge);

/// A copy of the graph with a change, in which no node shifts on the editor's sheet.
std::shared_ptr<const GraphPuzzle> changed(const GraphPuzzle& puzzle,
                                           const std::function<void(Drawing&)>& change);

} // namespace statewalk::graph
