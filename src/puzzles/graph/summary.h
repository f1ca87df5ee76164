#pragma once

#include "puzzles/graph/network.h"

// A graph in words, so that people can check that their file was understood.
namespace statewalk::graph {

/// Such as "5 nodes and 7 two-way edges".
std::string sayParts(const Network& network);

/// A sentence for each unusual thing that the graph has, such as a loop or a cost of 0.
std::vector<std::string> sayOddities(const Network& network, const std::vector<int>& goals);

} // namespace statewalk::graph
