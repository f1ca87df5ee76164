#pragma once

#include "text/csv_reader.h"

#include <map>

namespace statewalk {

/// A CSV file of a class's answers, split into rows and cells.
struct SheetRows {
    std::map<std::string, int> columns; ///< each column's index, by its usualHeading()
    std::vector<CsvRow> rows;           ///< the rows below the header
    std::map<int, std::string> faults;  ///< why a row cannot be marked, by its line number
    std::vector<std::string> warnings;  ///< sentences for the teacher
    bool hasMore = false; ///< the file has titles, comments or cells that were skipped
};

/// Splits an answer sheet into rows, finding its header and its separator. A stray quotation mark
/// spoils only its own row. Throws InputError if there is no header.
SheetRows readSheetRows(std::string_view bytes);

} // namespace statewalk
