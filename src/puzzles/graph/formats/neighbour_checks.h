#pragma once

#include "puzzles/graph/formats/listed_edges.h"
#include "puzzles/graph/formats/neighbour_lines.h"

// Checks that a text with the shape of a neighbour list really is one. They throw InputError.
namespace statewalk::graph {

/// In "1: 2 7 3 9", every second number may be a cost.
void expectNoHiddenCosts(const NeighbourList& list, std::span<const ListedEdge> edges);

/// Refuses the lines that only have the shape of a node with its neighbours.
void expectHeadsToBeNodes(const NeighbourList& list, std::span<const ListedEdge> edges);

/// In "0: 0 1 1", the numbers may be a row of a matrix.
void expectNoMatrixRows(const NeighbourList& list, std::span<const ListedEdge> edges);

/// A first line that has lost its colon must not pass for a title.
void expectNoNeighboursIn(const Line& title, const Builder& builder);

} // namespace statewalk::graph
