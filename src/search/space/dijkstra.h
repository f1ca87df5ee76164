#pragma once

#include <cstddef>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

namespace statewalk {

/// Dijkstra's algorithm: the distance of every node from the nearest of the `sources`.
///
/// Nodes are numbered from 0. A Distance is a number, or anything else that `<` orders, and
/// `Distance{}` is zero. A node that no path reaches keeps the distance `unreached`.
///
/// `expand(node, distance, relax)` is called once for each node that is reached: nearest first,
/// and the lowest number first among equals. It must call `relax(neighbour, distanceThatWay)` for
/// each of the node's arcs. `relax` returns whether that path is strictly the shortest so far.
template <class Distance, class Expand>
std::vector<Distance> dijkstra(std::size_t nodeCount, const std::vector<int>& sources,
                               Distance unreached, Expand expand) {
    using Entry = std::pair<Distance, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    std::vector<Distance> distances(nodeCount, unreached);

    const auto relax = [&](int node, Distance distance) {
        const bool shorter = distance < distances[node];
        if (shorter) {
            distances[node] = distance;
            frontier.emplace(distance, node);
        }
        return shorter;
    };
    for (const int source : sources)
        relax(source, Distance{});
    while (!frontier.empty()) {
        const auto [distance, node] = frontier.top();
        frontier.pop();
        const bool outdated = distances[node] < distance;
        if (!outdated) expand(node, distance, relax);
    }
    return distances;
}

} // namespace statewalk
