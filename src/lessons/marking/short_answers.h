#pragma once

#include "lessons/marking/mark.h"
#include "search/solve.h"

// Marking the answers that are one number or one word. These functions throw InputError for an
// answer that cannot be read.
namespace statewalk {

/// Marks a value of h for the start. It may be rounded, if it keeps at least one decimal.
Mark markEstimate(const Puzzle& puzzle, const std::string& heuristic, std::string_view answer);

/// Marks a "yes" or a "no" to the question whether the start can reach the goal. `search` is
/// called only if the puzzle cannot tell by itself.
Mark markSolvability(const Puzzle& puzzle, std::string_view answer,
                     const std::function<Outcome()>& search);

} // namespace statewalk
