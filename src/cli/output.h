#pragma once

// Writing results to the file that --output names. The option exists because a shell's > may use
// an encoding that Excel and Graphviz misread. These functions throw InputError.

#include "cli/arguments.h"
#include "text/table.h"

#include <QStringList>

namespace statewalk::cli {

/// The path that an option gives. Empty if the option is not given.
QString pathOf(const Arguments& arguments, const std::string& option);

/// The paths of the input files that --file and the puzzle's own options name.
QStringList inputPaths(const Arguments& arguments, const PuzzleKind& kind);

/// Throws InputError if an output option names one of the `inputs`, which would be overwritten.
void expectInputsSpared(const Arguments& arguments, const std::string& option,
                        const QStringList& inputs);

/// Calls `write` with the file that --output names, or else with standard output.
void deliver(const Arguments& arguments, const Streams& streams,
             const std::function<void(std::ostream&)>& write);
/// Writes a table as CSV: for spreadsheets to the file that --output names, or else for programs to
/// standard output.
void deliverCsv(const Arguments& arguments, const Streams& streams, const Table& table);

} // namespace statewalk::cli
