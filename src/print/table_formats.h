#pragma once

#include "search/core/progress.h"
#include "search/trace/trace_table.h"
#include "text/table.h"

// A written table for other programs. In every format, the names that people gave stay text.
namespace statewalk::print {

/// A cell as plain text, in which a value that is struck out stands between tildes: "~7~ 5".
std::string plainCell(const WrittenTable::Cell& cell, const WrittenTable::Column& column);

/// Aligned columns for a terminal. Long lists run on over several lines.
std::string tableAsText(const WrittenTable& table);
/// Cells with tabs between them, as a spreadsheet takes them from the clipboard.
std::string tableWithTabs(const WrittenTable& table);
std::string tableAsHtml(const WrittenTable& table);
std::string tableAsMarkdown(const WrittenTable& table);
/// A piece of a LaTeX document that needs no package.
std::string tableAsLatex(const WrittenTable& table);

/// Every row up to that cursor, ready for writeCsv(). The more rows, the shorter their lists.
Table tableForCsv(const Trace& trace, TableForm form, int cursor, const Progress& progress = {});

} // namespace statewalk::print
