#pragma once

#include "puzzles/graph/network.h"
#include "puzzles/graph/view/geometry.h"

namespace statewalk::graph {

/// With more edges than this, looking for the tidiest way to draw each one would take too long.
constexpr std::size_t mostEdgesTidied = 150;

/// A curve for each edge, from its first node to its second. An edge is straight, unless it must
/// bend to miss a box or another edge between the same two nodes.
std::vector<Curve> curvesFor(const std::vector<Edge>& edges, const std::vector<Box>& boxes);

/// A short line that starts beside one end of an edge and follows it. `side` is 1 or -1.
Curve arrowBeside(const Curve& edge, bool atTip, int side);

} // namespace statewalk::graph
