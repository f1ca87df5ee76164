#pragma once

#include "puzzles/graph/formats/attributed_graph.h"
#include "puzzles/graph/formats/literals.h"

// The ways in which Python and JSON hold a graph's edges. These functions throw InputError.
namespace statewalk::graph {

/// The entries of a dictionary such as {'weight': 2}.
Attributes attributesIn(const Literal& dictionary);

/// Reads {'A': {'B': 2}}, {'A': [('B', 2)]} or {'A': ['B']}.
void readNeighbourDictionary(const Literal& dictionary, Builder::Way way, AttributedGraph& graph);

/// Reads [('A', 'B', 2)], [{'from': 'A', 'to': 'B', 'cost': 2}] or {('A', 'B'): 2}.
void readEdgeLiterals(const Literal& edges, Builder::Way way, AttributedGraph& graph);

} // namespace statewalk::graph
