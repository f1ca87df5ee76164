#pragma once

#include <optional>
#include <string>
#include <vector>

namespace statewalk {

/// What the marker says about one answer.
struct Mark {
    /// The first four are for a solution, and the last two for every other kind of exercise.
    enum class Verdict { Shortest, Longer, Unsolved, Illegal, Unreadable, Right, Wrong };

    Verdict verdict = Verdict::Unreadable;
    std::string reason;
    std::optional<int> length;           ///< of a solution
    std::optional<int> shortest;         ///< the length of an optimal solution, if that is proven
    std::optional<int> firstWrong;       ///< the step of a trace, counted from 1
    std::vector<std::string> rightUnder; ///< settings that make it right, such as "course mit"
};

} // namespace statewalk
