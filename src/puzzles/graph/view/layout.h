#pragma once

#include "puzzles/graph/network.h"
#include "puzzles/graph/view/geometry.h"

namespace statewalk::graph {

/// Chooses a place for every node, in whole units from (0,0). A place that a node already has is
/// kept. It is scaled if it is in other units, unless it is pinned. The same graph always gets the
/// same places. Where the graph gives no places, the start goes to the left and the goals to the
/// right.
std::vector<Point> layOut(const Network& network, const Ends& ends = {});

/// The size of the box that shows a node's name and estimate.
Point boxSize(const Node& node);

} // namespace statewalk::graph
