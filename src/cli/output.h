#pragma once

// Writing results to the file that --output names. The option exists because a shell's > may use
// an encoding that Excel and Graphviz misread. These functions throw InputError.

#include "cli/arguments.h"
#include "text/table.h"

#include <QStringList>

namespace statewalk::cli {

/// The path that an option gives. Empty if the option is not given.
QString pathOf(const Arguments& arguments, const std::string& option);

/// The paths of the input files that --file, --batch, --moves-file and the puzzle's own options
/// name.
QStringList inputPaths(const Arguments& arguments, const PuzzleKind& kind);

/// Whether the name of the file that --output names ends like this, in capitals or not.
bool outputEndsWith(const Arguments& arguments, const char* suffix);

/// Throws InputError if an output option names one of the `inputs`, which would be overwritten.
void expectInputsSpared(const Arguments& arguments, const std::string& option,
                        const QStringList& inputs);

/// Calls `write` with the file that --output names, or else with standard output.
void deliver(const Arguments& arguments, const Streams& streams,
             const std::function<void(std::ostream&)>& write);
/// The option --output, for a command that runs through runWithOutput().
Options outputOption();
/// Runs a command, and sends what it prints to the file that --output names, if any. A file whose
/// name ends in .tsv is for a spreadsheet, and so begins with a byte order mark.
Exit runWithOutput(const Arguments& arguments, const Streams& streams,
                   const std::function<Exit(const Arguments&, const Streams&)>& run);
/// A value for Command::run that passes `Run` to runWithOutput().
template <auto Run>
Exit withOutput(const Arguments& arguments, const Streams& streams) {
    return runWithOutput(arguments, streams, Run);
}

/// Writes a table as CSV: for spreadsheets to the file that --output names, or else for programs to
/// standard output.
void deliverCsv(const Arguments& arguments, const Streams& streams, const Table& table);

} // namespace statewalk::cli
