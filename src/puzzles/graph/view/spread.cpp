#include "puzzles/graph/view/spread.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace statewalk::graph {
namespace {

/// The least factor down that gives the boxes their room, if that across is `stretch` times more.
/// It is at most `aboveUsual` times what the usual node needs.
double spreadNeeded(const Network& network, const Spacing& spacing, double stretch,
                    double aboveUsual = 1.5) {
    constexpr double widest = 6;
    std::vector<double> needs(network.size());
    const auto keepApart = [&](int first, int second, Point room) {
        const Point apart = network.place(first) - network.place(second);
        const Point wanted = (spacing.sizes[first] + spacing.sizes[second]) * 0.5 + room;
        const double need = std::min({widest, wanted.x / (stretch * std::abs(apart.x) + 1e-9),
                                      wanted.y / (std::abs(apart.y) + 1e-9)});
        for (const int node : {first, second})
            needs[node] = std::max(needs[node], need);
    };
    for (int first = 0; first < network.size(); ++first)
        for (int second = 0; second < first; ++second)
            keepApart(first, second, spacing.gap);
    for (const Edge& edge : network.edges())
        if (edge.from != edge.to) keepApart(edge.from, edge.to, spacing.edgeGap);
    // A few nodes that are very close must not make the whole map small. They are parted later.
    std::ranges::sort(needs);
    return std::min(needs.back() * 1.001, aboveUsual * needs[needs.size() / 2]);
}

} // namespace

Point spreadFor(const Network& network, const Spacing& spacing) {
    constexpr double slideShape = 1.7;     // about that of the room that a window has for the map
    constexpr Point leastExtent{720, 360}; // so that a small graph is not huddled together
    const Point extent = boundsOfPlaces(network).size() + Point{1, 1};
    Point best;
    double smallest = std::numeric_limits<double>::infinity();
    for (const double stretch : {1.0, 1.25, 1.5, 1.75, 2.0}) {
        const double down =
            std::max(spreadNeeded(network, spacing, stretch),
                     std::min(leastExtent.x / (stretch * extent.x), leastExtent.y / extent.y));
        // A change of shape must be worth it.
        const double slide = down * std::max(stretch * extent.x / slideShape, extent.y);
        if (slide < 0.93 * smallest) {
            smallest = slide;
            best = {stretch * down, down};
        }
        if (spacing.toScale) break;
    }
    return best;
}

double scaleToFit(Point size, Point pane) {
    return std::min(pane.x / size.x, pane.y / size.y);
}

std::vector<Box> boxesAt(const Network& network, const Spacing& spacing, Point spread) {
    std::vector<Box> boxes(network.size());
    for (int node = 0; node < network.size(); ++node)
        boxes[node] = {{network.place(node).x * spread.x, network.place(node).y * spread.y},
                       spacing.sizes[node]};
    return boxes;
}

Point sizeAround(const std::vector<Box>& boxes) {
    std::vector<Point> corners;
    for (const Box& box : boxes)
        corners.insert(corners.end(), {box.centre - box.size * 0.5, box.centre + box.size * 0.5});
    return Bounds(corners).size();
}

Point spreadToFill(const Network& network, const Spacing& spacing, Point pane, Point margin) {
    constexpr double stretchStep = 1.1;
    const int narrowest = spacing.toScale ? 0 : -6; // in such steps
    const int widest = spacing.toScale ? 0 : 9;
    const auto sizeAt = [&](Point spread) {
        return sizeAround(boxesAt(network, spacing, spread)) + margin;
    };
    Point best;
    double scale = 0;
    for (int steps = narrowest; steps <= widest; ++steps) {
        const double stretch = std::pow(stretchStep, steps);
        const Point spread = Point{stretch, 1} *
                             spreadNeeded(network, spacing, stretch, spacing.toScale ? 1.5 : 1.05);
        if (const double fit = scaleToFit(sizeAt(spread), pane); fit > scale) {
            scale = fit;
            best = spread;
        }
    }
    // Once the type is easy to read, half of any further room goes to longer edges.
    constexpr double easyScale = 0.6;
    scale = std::min({scale, (scale + easyScale) / 2, largestScale});
    const Point extent = boundsOfPlaces(network).size() + Point{1, 1};
    const Point spare = pane * (1 / scale) - sizeAt(best);
    const Point full = best + Point{spare.x / extent.x, spare.y / extent.y};
    return {std::min(full.x, full.y * std::pow(stretchStep, widest)),
            std::min(full.y, full.x / std::pow(stretchStep, narrowest))};
}

void easeApart(std::vector<Box>& boxes, const Network& network, const Spacing& spacing) {
    constexpr int rounds = 12;
    const auto push = [](Box& first, Box& second, Point room) {
        const Point apart = second.centre - first.centre;
        const Point lack =
            (first.size + second.size) * 0.5 + room - Point{std::abs(apart.x), std::abs(apart.y)};
        if (lack.x <= 0 || lack.y <= 0) return;
        const Point step = lack.x < lack.y ? Point{std::copysign(lack.x / 2 + 1, apart.x), 0}
                                           : Point{0, std::copysign(lack.y / 2 + 1, apart.y)};
        first.centre = first.centre - step;
        second.centre = second.centre + step;
    };
    for (int round = 0; round < rounds; ++round) {
        for (const Edge& edge : network.edges())
            if (edge.from != edge.to) push(boxes[edge.from], boxes[edge.to], spacing.edgeGap);
        for (int first = 0; first < network.size(); ++first)
            for (int second = 0; second < first; ++second)
                push(boxes[first], boxes[second], spacing.gap);
    }
}

Bounds boundsOfPlaces(const Network& network) {
    std::vector<Point> places(network.size());
    for (int node = 0; node < network.size(); ++node)
        places[node] = network.place(node);
    return Bounds(places);
}

} // namespace statewalk::graph
