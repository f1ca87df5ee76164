#pragma once

#include "lessons/worksheet/worksheet.h"

namespace statewalk {

/// Makes an exercise that asks for a search from the puzzle's start, written down in the table of
/// its course. It asks for the first `steps` steps or, if that is 0, for the whole search unless it
/// is too long for a sheet. Throws InputError if there is no search to trace.
Exercise makeTableExercise(const PuzzlePtr& puzzle, const SearchConfig& search, int steps,
                           const Progress& progress);

/// Gives every blank table of a worksheet spare rows, and as many as the same exercise has in any
/// other variant, so that a table does not tell how long its search is.
void addBlankRows(Worksheet& sheet);

} // namespace statewalk
