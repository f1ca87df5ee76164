#pragma once

#include "puzzles/graph/network.h"

namespace statewalk::graph {

/// Chooses a place for every node, in whole units from (0,0). A place that a node already has is
/// kept. It is scaled if it is in other units, unless it is pinned. The same graph always gets the
/// same places.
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
