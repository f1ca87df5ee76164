#pragma once

#include "puzzles/graph/graph_puzzle.h"

namespace statewalk::graph {

/// The puzzle with the start and the goals that a setup names. Throws InputError.
PuzzlePtr withEnds(const GraphPuzzle& puzzle, const Setup& setup);

} // namespace statewalk::graph
