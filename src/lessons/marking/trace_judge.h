#pragma once

#include "lessons/marking/mark.h"
#include "lessons/marking/task.h"
#include "search/config.h"

namespace statewalk {

/// Marks a written order of a search. A wrong one is told its first wrong step, and the other
/// conventions under which it would be right. Throws InputError if it cannot be marked.
Mark markTrace(const PuzzlePtr& puzzle, const SearchConfig& search, TraceExtent extent,
               std::string_view text, const Budget& budget);

} // namespace statewalk
