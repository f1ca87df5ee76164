#pragma once

#include "puzzles/graph/network.h"

// Layouts on a grid that has the shape of a slide. Neighbouring cells are 1 apart.
namespace statewalk::graph {

/// Follows the graph from the start, depth first, to and fro along the rows. It suits a graph that
/// is little more than a line.
std::vector<Point> foldedCells(const Network& network, int start);

/// Places a small graph as a teacher would: with short edges that seldom cross, the start on the
/// left and the goals on the right. It is a local search, by simulated annealing.
std::vector<Point> tidyCells(const Network& network, const Ends& ends);

} // namespace statewalk::graph
