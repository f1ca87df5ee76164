#include "puzzles/graph/view/layout.h"

#include "model/random.h"
#include "puzzles/graph/view/lettering.h"
#include "puzzles/graph/view/tidy_layout.h"

#include <algorithm>
#include <numeric>

namespace statewalk::graph {
namespace {

constexpr int mostOnSprings = 300;
constexpr int mostNodesTidy = 24;
constexpr std::size_t mostEdgesTidy = 60;
constexpr int unreached = -1;

/// How many edges lie between the root and each node, whichever way they point.
/// Parts that are not joined to it count as a little further than the furthest node.
std::vector<int> hopsFrom(const Network& network, int root) {
    std::vector<int> hops(network.size(), unreached);
    std::vector<int> queue{root};
    hops[root] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i)
        for (const auto steps : {network.stepsFrom(queue[i]), network.stepsInto(queue[i])})
            for (const Step& step : steps)
                if (const int next = nodeOf(step.state); hops[next] == unreached) {
                    hops[next] = hops[queue[i]] + 1;
                    queue.push_back(next);
                }
    const int apart = std::max(2, hops[queue.back()] + 1);
    std::ranges::replace(hops, unreached, apart);
    return hops;
}

/// From one node's centre to the next, with room between them for a cost.
Point spacingFor(const Network& network) {
    Point largest;
    for (const Node& node : network.nodes()) {
        const Point box = boxSize(node);
        largest = {std::max(largest.x, box.x), std::max(largest.y, box.y)};
    }
    const double width = std::max(largest.x, 84.0) + 136;
    return {width, std::max(150.0, 0.48 * width)};
}

/// Stress layout: a spring between each two nodes is as long as the hops between them.
/// The springs are relaxed one at a time, ever more gently.
std::vector<Point> onSprings(const Network& network) {
    struct Spring {
        int first;
        int second;
        double length;
    };
    constexpr int rounds = 40;
    Random random(1);
    std::vector<Point> places;
    std::vector<Spring> springs;
    double longest = 1;
    for (int first = 0; first < network.size(); ++first) {
        places.push_back({random.below(1000) / 1000.0, random.below(1000) / 1000.0});
        const std::vector<int> hops = hopsFrom(network, first);
        for (int second = 0; second < first; ++second)
            springs.push_back({first, second, static_cast<double>(hops[second])});
        longest = std::max<double>(longest, std::ranges::max(hops));
    }
    for (int round = 1; round <= rounds; ++round) {
        const double vigour = 0.02 * std::pow(50 * longest * longest, 1 - 1.0 * round / rounds);
        random.shuffle(springs);
        for (const auto [first, second, length] : springs) {
            const Point gap = places[second] - places[first];
            const double now = std::sqrt(gap.x * gap.x + gap.y * gap.y) + 1e-9;
            const Point pull = gap * (std::min(1.0, vigour / length / length) * (1 - length / now));
            places[first] = places[first] + pull * 0.5;
            places[second] = places[second] - pull * 0.5;
        }
    }
    return places;
}

/// Turns a layout to lie lengthwise with the start on the left, and parts its nearest nodes.
std::vector<Point> spreadOut(std::vector<Point> places, Point spacing, int start) {
    const auto furthestFrom = [&](Point from) {
        return std::ranges::max(places, {}, [&](Point place) { return (place - from).length(); });
    };
    const Point right = furthestFrom(places[start]);
    const Point axis = right - furthestFrom(right);
    const double angle = std::atan2(axis.y, axis.x);
    double nearest = 1;
    for (std::size_t i = 0; i < places.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            nearest = std::min(nearest, (places[i] - places[j]).length());
    const double stretch = 1 / std::clamp(nearest * 1.25, 0.3, 1.0);
    for (Point& place : places)
        place = Point{(place.x * std::cos(angle) + place.y * std::sin(angle)) * spacing.x,
                      (place.y * std::cos(angle) - place.x * std::sin(angle)) * spacing.y} *
                stretch;
    return places;
}

/// For large graphs: a grid, sorted across and down by the hops from far-flung nodes.
std::vector<Point> onGrid(const Network& network, Point spacing) {
    const auto fromFurthest = [&](const std::vector<int>& hops) {
        return hopsFrom(network, static_cast<int>(std::ranges::max_element(hops) - hops.begin()));
    };
    const std::vector<int> west = fromFurthest(hopsFrom(network, 0));
    const std::vector<int> east = fromFurthest(west);
    std::vector<int> fromEither(network.size());
    std::ranges::transform(west, east, fromEither.begin(), std::ranges::min);
    const std::vector<int> north = fromFurthest(fromEither);

    std::vector<int> order(network.size());
    std::iota(order.begin(), order.end(), 0);
    Random(1).shuffle(order); // so that equals who spill into the next column are spread evenly
    std::ranges::stable_sort(order, {}, [&](int node) { return west[node] - east[node]; });
    const int rows = static_cast<int>(std::sqrt(network.size() * 0.7 * spacing.x / spacing.y));
    std::vector<Point> places(network.size());
    for (int first = 0, across = 0; first < network.size(); first += rows, ++across) {
        const auto column = std::span(order).subspan(first, std::min(rows, network.size() - first));
        std::ranges::stable_sort(column, {}, [&](int node) { return north[node]; });
        for (int down = 0; const int node : column)
            places[node] = {across * spacing.x, down++ * spacing.y};
    }
    return places;
}

Point rounded(Point place) {
    return {std::round(place.x), std::round(place.y)};
}

std::vector<Point> fromCorner(std::vector<Point> places, double scale = 1) {
    const Point corner = Bounds(places).least;
    for (Point& place : places)
        place = rounded((place - corner) * scale);
    return places;
}

std::vector<Point> withoutNegatives(std::vector<Point> places) {
    const Point least = Bounds(places).least;
    for (Point& place : places)
        place = place - Point{std::min(least.x, 0.0), std::min(least.y, 0.0)};
    return places;
}

/// Empty where the places say nothing, because they are all the same.
std::vector<Point> inOurUnits(const std::vector<Point>& places) {
    const Bounds bounds(places);
    const auto count = static_cast<double>(places.size());
    const double extent = std::max(bounds.size().x, bounds.size().y);
    const bool whole = std::ranges::all_of(places, [](Point at) { return at == rounded(at); });
    if (whole && std::min(bounds.least.x, bounds.least.y) >= 0 && extent >= 40 * std::sqrt(count) &&
        std::max(bounds.most.x, bounds.most.y) <= 1500 * count)
        return places;
    if (extent < 1e-9) return {};
    return fromCorner(places, 230 * std::sqrt(count) / extent);
}

/// Nodes that have no place yet stand in rows under those that have.
std::vector<Point> withNewcomers(const Network& network, const std::vector<Point>& given) {
    const Point spacing = spacingFor(network);
    const Point corner = Bounds(given).most;
    const int perRow = static_cast<int>(std::max(corner.x / spacing.x, std::sqrt(network.size())));
    std::vector<Point> places;
    auto next = given.begin();
    for (int newcomers = 0; const Node& node : network.nodes()) {
        const auto [row, column] = std::div(newcomers, perRow);
        places.push_back(node.place ? *next++
                                    : Point{column * spacing.x, corner.y + (row + 1) * spacing.y});
        newcomers += node.place ? 0 : 1;
    }
    return places;
}

std::vector<Point> automaticPlaces(const Network& network, const Ends& ends) {
    const Point spacing = spacingFor(network);
    const auto spaced = [&](std::vector<Point> cells) {
        for (Point& cell : cells)
            cell = {cell.x * spacing.x, cell.y * spacing.y};
        return cells;
    };
    if (network.size() > mostOnSprings) return onGrid(network, spacing);
    if (network.size() <= mostNodesTidy && network.edges().size() <= mostEdgesTidy)
        return spaced(tidyCells(network, ends));
    const std::vector<Point> places = spreadOut(onSprings(network), spacing, ends.start);
    const Point extent = Bounds(places).size();
    return extent.x > 6 * extent.y ? spaced(foldedCells(network, ends.start)) : places;
}

} // namespace

Point boxSize(const Node& node) {
    const Point name = nameBox(node.name);
    return node.estimate ? Point{std::max(name.x, 84.0), name.y + figureRow} : name;
}

std::vector<Point> layOut(const Network& network, const Ends& ends) {
    std::vector<Point> given;
    for (const Node& node : network.nodes())
        if (node.place) given.push_back(*node.place);
    if (!given.empty())
        given = network.nodes().front().pinned ? withoutNegatives(given) : inOurUnits(given);
    if (!given.empty()) return withNewcomers(network, given);
    return fromCorner(automaticPlaces(network, ends));
}

} // namespace statewalk::graph
