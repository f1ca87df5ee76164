#include "puzzles/graph/view/edge_curves.h"

#include <algorithm>
#include <limits>
#include <map>

namespace statewalk::graph {
namespace {

constexpr double betweenParallels = 52;
constexpr double bendStep = betweenParallels / 2;
constexpr double clearance = 14;

int boxesInTheWay(const Curve& curve, const Edge& edge, const std::vector<Box>& boxes) {
    int count = 0;
    for (int node = 0; node < std::ssize(boxes); ++node)
        if (node != edge.from && node != edge.to && curve.meets(boxes[node].grown(clearance)))
            count += curve.meets(boxes[node]) ? 3 : 1;
    return count;
}

/// The edges that join one pair of nodes. Bends are measured as seen from the lower of the two.
struct Bundle {
    int size = 0;
    std::vector<double> bends;
};

Curve bentPastBoxes(const Edge& edge, const std::vector<Box>& boxes, Bundle& bundle, int tries) {
    const auto curveWith = [&](double bend) {
        return Curve::between(boxes[edge.from], boxes[edge.to], edge.from < edge.to ? bend : -bend);
    };
    const double usual = (std::ssize(bundle.bends) - (bundle.size - 1) / 2.0) * betweenParallels;
    double best = usual;
    int fewest = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < tries && fewest > 0; ++attempt) {
        const int steps = attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2;
        const double bend = usual + steps * bendStep;
        const auto isNear = [&](double other) { return std::abs(other - bend) < bendStep + 1; };
        if (std::ranges::any_of(bundle.bends, isNear)) continue;
        if (const int count = boxesInTheWay(curveWith(bend), edge, boxes); count < fewest) {
            fewest = count;
            best = bend;
        }
    }
    bundle.bends.push_back(best);
    return curveWith(best);
}

/// A loop goes on the side of its node where it meets least.
Curve loopInFreeRoom(const Edge& edge, const std::vector<Box>& boxes,
                     const std::vector<Curve>& others) {
    std::vector<Curve> loops;
    for (const int side : {0, 4, 2, 6, 1, 7, 3, 5})
        loops.push_back(Curve::loop(boxes[edge.from], compassPoint(side, 8), 46));
    return *std::ranges::min_element(loops, {}, [&](const Curve& loop) {
        int clutter = 3 * boxesInTheWay(loop, edge, boxes);
        for (const Curve& other : others)
            clutter += other.meets(loop.bounds())             ? 4
                       : other.meets(loop.bounds().grown(24)) ? 1
                                                              : 0;
        return clutter;
    });
}

} // namespace

std::vector<Curve> curvesFor(const std::vector<Edge>& edges, const std::vector<Box>& boxes) {
    std::map<std::pair<int, int>, Bundle> bundles;
    for (const Edge& edge : edges)
        ++bundles[std::minmax(edge.from, edge.to)].size;
    const int tries = edges.size() <= mostEdgesTidied ? 17 : 0;
    std::vector<Curve> curves;
    curves.reserve(edges.size());
    for (const Edge& edge : edges)
        curves.push_back(
            edge.from == edge.to
                ? Curve({boxes[edge.from].centre})
                : bentPastBoxes(edge, boxes, bundles[std::minmax(edge.from, edge.to)], tries));
    for (std::size_t i = 0; i < edges.size(); ++i)
        if (edges[i].from == edges[i].to) curves[i] = loopInFreeRoom(edges[i], boxes, curves);
    return curves;
}

Curve arrowBeside(const Curve& edge, bool atTip, int side) {
    const auto beside = [&](double distance) {
        const double share = distance / (edge.length() + 1e-9);
        const double along = atTip ? 1 - share : share;
        return edge.at(along) + across(edge.wayAt(along)) * (side * (atTip ? 18 : -18));
    };
    // Beside a slanting edge, the first few units may still be under the node's box.
    const Point way = edge.wayAt(atTip ? 1 : 0);
    const double gap = 5 + 26 * std::abs(way.x * way.y);
    return Curve({beside(gap), beside(gap + std::clamp(edge.length() * 0.3, 24.0, 40.0))});
}

} // namespace statewalk::graph
