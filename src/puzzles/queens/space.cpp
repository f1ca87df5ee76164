#include "puzzles/queens/space.h"

#include "model/random.h"
#include "puzzles/queens/placement.h"
#include "puzzles/queens/solver/backtracking.h"
#include "text/message.h"

#include <array>
#include <bit>
#include <mutex>

namespace statewalk::queens {
namespace {

/// Knuth's estimate of a tree's size: walk down it at random, and suppose that every state has as
/// many moves as the one that was met at its depth.
double estimateStates(int size) {
    constexpr int walks = 4000;
    Random random(1);
    double total = 0;
    for (int walk = 0; walk < walks; ++walk) {
        double width = 1;
        for (Threats threats; Rows rows = threats.safeRows(size);) {
            total += width *= std::popcount(rows);
            for (int skipped = random.below(std::popcount(rows)); skipped > 0; --skipped)
                rows &= rows - 1;
            threats = threats.next(rows & -rows);
        }
    }
    const double unit = std::pow(10, std::floor(std::log10(total / walks)) - 1); // two figures
    return std::ceil(total / walks / unit) * unit;
}

} // namespace

double countStates(int size) {
    static std::mutex mutex;
    static std::array<double, mostQueens + 1> known{};
    const std::scoped_lock lock(mutex);
    if (known[size] == 0)
        known[size] = size <= largestCounted ? static_cast<double>(countPlacements(size))
                                             : estimateStates(size);
    return known[size];
}

Growth growthBySize(int size) {
    Growth growth{.sizeTitle = say("Queens"),
                  .lesson = say("The space is a tree: there is only one route to each state. One "
                                "more queen makes it about four or five times as large.")};
    for (int queens = 4; queens <= largestCounted; ++queens)
        growth.rows.push_back({.size = std::to_string(queens),
                               .states = countStates(queens),
                               .moves = countStates(queens) - 1,
                               .shortest = queens,
                               .current = queens == size});
    return growth;
}

} // namespace statewalk::queens
