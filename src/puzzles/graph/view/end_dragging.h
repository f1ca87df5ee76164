#pragma once

#include "puzzles/graph/graph_puzzle.h"
#include "puzzles/graph/view/map_picture.h"

namespace statewalk::graph {

/// Moves the start or the goal from one node to another. Null if that node is one of them already.
PuzzlePtr moveEnd(const GraphPuzzle& puzzle, int from, int to);

/// What a gesture does to a graph that shows a search. See Gesture::onSearch.
Reaction editUnderSearch(const GraphPuzzle& puzzle, const MapPicture& map, const Gesture& gesture);

} // namespace statewalk::graph
