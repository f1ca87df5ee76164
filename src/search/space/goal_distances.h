#pragma once

#include "model/puzzle.h"
#include "search/core/progress.h"

namespace statewalk {

/// Empty where the puzzle has few enough states to measure them all.
std::optional<std::string> whyTooManyStates(const Puzzle& puzzle);

/// Every state of a small puzzle, and exactly how far it is from a goal.
class GoalDistances {
public:
    struct Entry {
        State state;
        double cost = std::numeric_limits<double>::infinity(); ///< stays so at a dead end
        int moves = -1;                                        ///< of that cheapest way

        [[nodiscard]] bool reachesGoal() const { return moves >= 0; }
    };

    /// Throws StoppedShort if there are too many states, or the work is cancelled.
    GoalDistances(const Puzzle& puzzle, const Progress& progress);

    /// In an order that is the same on every platform.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] std::optional<std::size_t> indexOf(State state) const;

private:
    void searchBackwards(const Puzzle& puzzle, const Progress& progress);

    std::vector<Entry> entries_;
};

} // namespace statewalk
