#pragma once

#include "search/trace/trace.h"

// How a table writes a node, a path and the order of a search. A list that is longer than `most`
// says how much of it is left out.
namespace statewalk {

/// The name of a node's state.
std::string stateName(const Trace& trace, int node);
/// The same, or else the number that the node has in the tree, such as "#3".
std::string labelOf(const Trace& trace, int node, bool byNumber);

/// The way to a node: "S→A→C", or its moves if states have no names.
std::string writeWayTo(const Trace& trace, int node, int most);

/// A whole path, written in the same way.
std::string writePath(const Puzzle& puzzle, const Path& path, int most);

/// The first `count` entries of the search's order: "S, A, C". A new round begins with "|".
std::string writeOrder(const Trace& trace, int count, int most, bool byNumber = false);

/// Whether the course of this search ends its list of expanded nodes with the goal.
bool countsGoalAsExpanded(const Trace& trace);

} // namespace statewalk
