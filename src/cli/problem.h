#pragma once

// From arguments to the things that commands work on. A command lists a group of options, and
// calls the reader beside it. The readers throw InputError.

#include "cli/arguments.h"
#include "search/core/progress.h"
#include "search/solve.h"

namespace statewalk::cli {

/// --goal and --file
Options problemOptions();
/// The start is empty if neither START nor --file gives one.
Setup readSetup(const Arguments& arguments, const Streams& streams);
/// Says on standard error what was understood of a map from a file.
PuzzlePtr makeAndDescribe(const Setup& setup, const Streams& streams);
PuzzlePtr readPuzzle(const Arguments& arguments, const Streams& streams);
/// Books assume different goals, so every answer for people says which one is in use.
std::string sayGoal(const Puzzle& puzzle);

/// --moves and --moves-file
Options answerOptions();
std::optional<std::string> readAnswer(const Arguments& arguments, const Streams& streams);

/// --algorithm and --heuristic
Options methodOptions();
/// --max-nodes, --time-limit and --threads
Options limitOptions(double seconds = Budget{}.seconds);
Budget readBudget(const Arguments& arguments, Budget usual);
/// Reads both groups. A long search will report its progress on standard error.
SolveOptions readSolveOptions(const Arguments& arguments, const Streams& streams,
                              double seconds = Budget{}.seconds);

/// Reports on standard error every two seconds.
Progress progressOn(std::ostream& err);

Exit exitFor(const Outcome& outcome);

/// The bytes of a file, or of standard input for "-".
std::string readSource(const std::string& path, const Streams& streams);
/// Likewise, and says on standard error if they are not Unicode.
std::string readText(const std::string& path, const Streams& streams);

} // namespace statewalk::cli
