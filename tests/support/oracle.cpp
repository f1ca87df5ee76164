#include "support/oracle.h"

#include <cstdlib>
#include <vector>

namespace statewalk::testing {
namespace {

Distances breadthFirst(const std::string& origin, const auto& neighboursOf) {
    Distances distances{{origin, 0}};
    std::vector<std::string> queue{origin};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int further = distances[queue[next]] + 1;
        for (const std::string& neighbour : neighboursOf(queue[next]))
            if (distances.emplace(neighbour, further).second) queue.push_back(neighbour);
    }
    return distances;
}

} // namespace

Distances tileDistances(const std::string& goal, int columns) {
    return breadthFirst(goal, [&](const std::string& board) {
        std::vector<std::string> neighbours;
        const int gap = static_cast<int>(board.find('0'));
        for (int cell = 0; cell < std::ssize(board); ++cell) {
            if (std::abs(cell / columns - gap / columns) +
                    std::abs(cell % columns - gap % columns) !=
                1)
                continue;
            neighbours.push_back(board);
            std::swap(neighbours.back()[cell], neighbours.back()[gap]);
        }
        return neighbours;
    });
}

Distances hanoiDistances(const std::string& goal, int pegs) {
    return breadthFirst(goal, [&](const std::string& position) {
        std::vector<std::string> neighbours;
        for (std::size_t ring = 0; ring < position.size(); ++ring)
            for (const char peg : std::string("01234567", pegs))
                if (position.find(position[ring]) == ring && position.find(peg) > ring) {
                    neighbours.push_back(position);
                    neighbours.back()[ring] = peg;
                }
        return neighbours;
    });
}

Distances hanoiDistancesFrom(const std::string& start, const std::string& hops) {
    return breadthFirst(start, [&](const std::string& position) {
        std::vector<std::string> neighbours;
        for (std::size_t hop = 0; hop < hops.size(); hop += 3)
            if (const auto ring = position.find(hops[hop]); ring < position.find(hops[hop + 1])) {
                neighbours.push_back(position);
                neighbours.back()[ring] = hops[hop + 1];
            }
        return neighbours;
    });
}

} // namespace statewalk::testing
