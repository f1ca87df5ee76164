#pragma once

#include "model/csv_reader.h"

#include <map>

namespace statewalk {

/// A spreadsheet of answers, cut into cells.
struct SheetRows {
    std::map<std::string, int> columns; ///< by their usual names
    std::vector<CsvRow> rows;           ///< all that follow the header
};

/// Finds the header and the separator. A stray quotation mark spoils no row but its own.
/// Throws InputError if there is no header.
SheetRows readSheetRows(std::string_view bytes);

} // namespace statewalk
