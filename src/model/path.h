#pragma once

#include "model/state.h"

#include <vector>

namespace statewalk {

/// The most moves that a solution may have and still be listed.
constexpr int longestSolution = 2'000'000;

/// A start and the steps taken from it.
struct Path {
    State start;
    std::vector<Step> steps;

    [[nodiscard]] int length() const { return static_cast<int>(steps.size()); }
    [[nodiscard]] State stateAfter(int moves) const {
        return moves == 0 ? start : steps[moves - 1].state;
    }
    [[nodiscard]] State end() const { return stateAfter(length()); }

    [[nodiscard]] double costOfFirst(int moves) const {
        double sum = 0;
        for (int i = 0; i < moves; ++i)
            sum += steps[i].cost;
        return sum;
    }
    [[nodiscard]] double cost() const { return costOfFirst(length()); }

    friend bool operator==(const Path&, const Path&) = default;
};

} // namespace statewalk
