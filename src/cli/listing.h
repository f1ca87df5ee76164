#pragma once

#include "cli/arguments.h"

namespace statewalk::cli {

/// --max-nodes, as the commands that list a whole space take it
Options listingOptions();

/// If the space is too large to list, says so and returns true.
bool refusesToList(const Puzzle& puzzle, const Arguments& arguments, const Streams& streams);

/// Calls `print` for every state, until the output fails. Refuses at once if there are too many.
Exit listEveryState(const Puzzle& puzzle, const Arguments& arguments, const Streams& streams,
                    const std::function<void(State)>& print);

} // namespace statewalk::cli
