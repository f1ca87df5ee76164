#pragma once

#include "lessons/marking/wrong_step.h"
#include "search/config.h"

// Some courses do not say which of two equally good nodes goes first. Their students may take
// either, so an answer cannot be compared with just one run of the search.
namespace statewalk {

/// Whether a search follows a course that has no rule for its ties, and nobody has added one.
bool leavesTiesOpen(const SearchConfig& search);

/// How far an answer agrees with a search in which the answer itself decides every tie.
struct FreeRun {
    std::size_t rightSteps = 0;
    bool ended = false; ///< the search ends after those steps
    Decision decision;  ///< the choice that comes after them, if it does not end
};

/// Repeats the search of a trace, whose algorithm ranks by cost, along an answer.
FreeRun followTies(const Trace& trace, std::span<const State> answer);

} // namespace statewalk
