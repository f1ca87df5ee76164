#pragma once

#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// A place for every node, in whole units from (0,0). Places that the nodes have are kept, and
/// scaled if they are in other units, unless they are pinned. The same graph always gets the same
/// places.
std::vector<Point> layOut(const Network& network);

/// The size of the box that shows a node's name and estimate.
Point boxSize(const Node& node);

/// The corners of the rectangle that holds some points.
struct Bounds {
    explicit Bounds(const std::vector<Point>& points);

    [[nodiscard]] Point size() const { return most - least; }

    Point least;
    Point most;
};

} // namespace statewalk::graph
