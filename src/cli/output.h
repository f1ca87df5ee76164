#pragma once

// Results that go to a file, because a shell's > may write them in an encoding that Excel and
// Graphviz misread. Everything here throws InputError.

#include "cli/arguments.h"
#include "text/table.h"

#include <QStringList>

namespace statewalk::cli {

/// Empty if the option is not given.
QString pathOf(const Arguments& arguments, const std::string& option);

/// The files that --file and the puzzle's own options name.
QStringList inputPaths(const Arguments& arguments, const PuzzleKind& kind);

/// Refuses an option that would have one of the inputs overwritten.
void expectInputsSpared(const Arguments& arguments, const std::string& option,
                        const QStringList& inputs);

/// To the file that --output names, or else to standard output.
void deliver(const Arguments& arguments, const Streams& streams,
             const std::function<void(std::ostream&)>& write);
/// Likewise. A file is made for spreadsheets, and standard output for programs.
void deliverCsv(const Arguments& arguments, const Streams& streams, const Table& table);

} // namespace statewalk::cli
