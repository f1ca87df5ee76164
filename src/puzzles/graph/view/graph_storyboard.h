#pragma once

#include "model/storyboard.h"
#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// Shows the whole map where it fits the screen, and otherwise the edges from the walker's node.
std::unique_ptr<Storyboard> makeStoryboard(NetworkPtr network, int goal);

/// A node, and the edges that leave it.
std::string drawAsText(const Network& network, int node);

} // namespace statewalk::graph
