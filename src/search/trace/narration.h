#pragma once

#include "search/trace/trace.h"

namespace statewalk {

/// The number shown for a node. The nodes of each round are numbered from 1.
int nodeNumber(const Trace& trace, int node);

/// What a sentence calls a node: its state's name where states have names, or else "node 3".
std::string nodeName(const Trace& trace, int node);
/// The same, for the beginning of a sentence: "Node 3".
std::string openingNodeName(const Trace& trace, int node);

/// The node that the search is working on: the last one taken. None before the first.
int nodeInHand(const Trace& trace, int cursor);

/// What a sentence calls the node in hand. Only the tree shows the numbers of nodes, so beside
/// another picture it says "this square", or "this board" for a state that has no name.
enum class Naming { Node, Board, Square };

/// What a teacher would say about the last event.
std::string narrateEvent(const Trace& trace, int cursor, Naming naming = Naming::Node);

/// What a teacher would say about the whole expansion so far, and about why its node came next.
std::string narrateExpansion(const Trace& trace, int cursor, Naming naming = Naming::Node);

/// The exact rule by which the last node was taken, with that node's numbers. Empty before the
/// first is taken.
std::string explainChoice(const Trace& trace, int cursor);

} // namespace statewalk
