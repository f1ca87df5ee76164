#pragma once

#include "cli/arguments.h"

namespace statewalk::cli {

/// The option --max-nodes, for the commands that list a whole state space.
Options listingOptions();

/// Throws SearchAborted if the state space is too large to list. That leaves a file that --output
/// names as it was.
void expectFewEnoughToList(const Puzzle& puzzle, const Arguments& arguments);
/// Whether the state space is too large to list. If so, it also says so on standard error.
bool refusesToList(const Puzzle& puzzle, const Arguments& arguments, const Streams& streams);

/// Calls `print` for every state, and stops if the output fails. If there are too many states, it
/// prints none and returns Exit::Limit.
Exit listEveryState(const Puzzle& puzzle, const Arguments& arguments, const Streams& streams,
                    const std::function<void(State)>& print);

} // namespace statewalk::cli
