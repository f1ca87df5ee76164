#pragma once

#include "puzzles/graph/formats/attributed_graph.h"

// DOT says how to draw a graph. These functions work out what the drawing means.
namespace statewalk::graph {

/// Whether an attribute of DOT may say something about a search. Colours and fonts do not.
bool mattersInDot(std::string_view attribute);

/// Turns a node's attributes into those that AttributedGraph reads.
Attributes meaningOfDotNode(const std::string& id, Attributes drawn);

/// The cost that an edge's label shows, as in "2", "w=2" or "left: 2". Empty if it shows none.
/// Throws InputError for a label that may be a cost, but is no plain number.
std::string costInLabel(std::string_view label, int line);

} // namespace statewalk::graph
