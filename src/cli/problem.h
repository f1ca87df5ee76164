#pragma once

// Groups of options that several commands share, and the functions that read them. Those functions
// throw InputError.

#include "cli/arguments.h"
#include "search/core/progress.h"
#include "search/solve.h"

namespace statewalk::cli {

/// The options --goal and --file.
Options problemOptions();
/// The setup of the puzzle that the arguments describe. Its start is empty if neither START nor
/// --file gives one.
Setup readSetup(const Arguments& arguments, const Streams& streams);
/// Makes a puzzle. If its map came from a file, says on standard error how the file was understood.
PuzzlePtr makeAndDescribe(const Setup& setup, const Streams& streams);
/// Makes the puzzle that the arguments describe, with readSetup() and makeAndDescribe().
PuzzlePtr readPuzzle(const Arguments& arguments, const Streams& streams);
/// A line that names the puzzle's goal. Books assume different goals, so every answer for people
/// includes it.
std::string sayGoal(const Puzzle& puzzle);

/// The options --moves and --moves-file.
Options answerOptions();
/// The text of the moves that --moves or --moves-file gives, or nothing if neither is given.
std::optional<std::string> readAnswer(const Arguments& arguments, const Streams& streams);

/// The options --algorithm and --heuristic.
Options methodOptions();
/// The options --max-nodes, --time-limit and --threads. `seconds` is the default time limit.
Options limitOptions(double seconds = Budget{}.seconds);
/// The limits that limitOptions() give. `usual` supplies the default nodes and seconds.
Budget readBudget(const Arguments& arguments, Budget usual);
/// Reads methodOptions() and limitOptions(). With the result, a long search reports its progress on
/// standard error.
SolveOptions readSolveOptions(const Arguments& arguments, const Streams& streams,
                              double seconds = Budget{}.seconds);

/// A Progress that reports to `err` every two seconds.
Progress progressOn(std::ostream& err);

/// The exit status for the outcome of a search.
Exit exitFor(const Outcome& outcome);

/// The bytes of a file, or of standard input for "-".
std::string readSource(const std::string& path, const Streams& streams);
/// The bytes of a text file, or of standard input for "-". Warns on standard error if they are not
/// Unicode.
std::string readText(const std::string& path, const Streams& streams);

} // namespace statewalk::cli
