#pragma once

#include "cli/arguments.h"
#include "search/solve.h"

// The part of the command "trace" that writes a search down for people.
namespace statewalk::cli {

/// The options --table, --form, --slides and --output.
Options traceFileOptions();

/// Whether a table or slides are wanted in place of JSON Lines. Throws InputError for bad usage.
bool asksForTraceFiles(const Arguments& arguments);

/// Records the search, and writes the table and the slides that the arguments ask for.
Exit writeTraceFiles(const Arguments& arguments, const Streams& streams, const PuzzlePtr& puzzle,
                     const SolveOptions& options);

} // namespace statewalk::cli
