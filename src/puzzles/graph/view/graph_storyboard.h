#pragma once

#include "model/storyboard.h"
#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// Makes the terminal animation. It shows the whole map if that fits the screen, and otherwise the
/// edges from the current node.
std::unique_ptr<Storyboard> makeStoryboard(NetworkPtr network, std::vector<int> goals,
                                           std::string goalNames);

/// Draws a node and the edges that leave it, as text.
std::string drawAsText(const Network& network, int node);

} // namespace statewalk::graph
