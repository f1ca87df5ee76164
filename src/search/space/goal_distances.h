#pragma once

#include "model/puzzle.h"
#include "search/core/progress.h"

namespace statewalk {

/// A message for the user if the puzzle has too many states for GoalDistances, or else nothing.
std::optional<std::string> whyTooManyStates(const Puzzle& puzzle);

/// A table of every state of a small puzzle, with its true distance to the nearest goal.
class GoalDistances {
public:
    /// One state, and the cheapest path from it to a goal.
    struct Entry {
        State state;
        double cost = std::numeric_limits<double>::infinity(); ///< infinite if there is no path
        int moves = -1; ///< the path's length; -1 if there is no path

        [[nodiscard]] bool reachesGoal() const { return moves >= 0; }
    };

    /// Throws SearchAborted if there are too many states, or if the work is cancelled.
    GoalDistances(const Puzzle& puzzle, const Progress& progress);

    /// All the states, in an order that is the same on every platform.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// A state's index in entries(), or nothing if the puzzle does not list that state.
    [[nodiscard]] std::optional<std::size_t> indexOf(State state) const;
    /// Lets a heuristic that is quicker in bulk work out its estimates for all the states.
    void prepare(const Heuristic& heuristic, const Progress& progress) const;

private:
    void searchBackwards(const Puzzle& puzzle, const Progress& progress);

    std::vector<Entry> entries_;
};

} // namespace statewalk
