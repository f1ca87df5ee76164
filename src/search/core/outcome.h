#pragma once

#include "model/path.h"

#include <string>

namespace statewalk {

/// How a search ended.
enum class Status {
    Solved,
    Unreachable,
    Limit,
    Explored ///< it was told to ignore the goal, and has visited every state that it can reach
};

/// The measures of how much work a search has done.
struct Counters {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::uint64_t largestFrontier = 0;

    friend bool operator==(const Counters&, const Counters&) = default;
};

/// How a search ended or, while it runs, how far it has come.
struct Outcome {
    Status status = Status::Limit;
    Path path;             ///< when solved
    bool optimal = false;  ///< only where the method guarantees it
    double lowerBound = 0; ///< no solution costs less
    std::string reason;    ///< why it is not solved, or not proven
    std::string algorithm;
    std::string heuristic; ///< empty where none was used
    Counters counters;
    double seconds = 0;

    [[nodiscard]] bool solved() const { return status == Status::Solved; }
};

} // namespace statewalk
