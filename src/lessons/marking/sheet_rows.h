#pragma once

#include "text/csv_reader.h"

#include <map>

namespace statewalk {

/// A spreadsheet of answers, cut into cells.
struct SheetRows {
    std::map<std::string, int> columns; ///< by their usual names
    std::vector<CsvRow> rows;           ///< all that follow the header
    std::map<int, std::string> faults;  ///< why a row cannot be marked, by its line
    std::vector<std::string> warnings;  ///< for the teacher
    bool hasMore = false;               ///< titles, comments or cells were passed over
};

/// Finds the header and the separator. A stray quotation mark spoils no row but its own.
/// Throws InputError if there is no header.
SheetRows readSheetRows(std::string_view bytes);

} // namespace statewalk
