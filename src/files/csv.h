#pragma once

#include "text/table.h"

#include <QString>
#include <string_view>

namespace statewalk {

/// Text as one cell of a CSV file. What a spreadsheet would run as a formula gets a ' in front.
std::string csvText(std::string_view text);

/// A line of the columns' keys, and then a line for each row.
std::string writeCsv(const Table& table);

/// With a byte order mark, or Excel misreads other scripts. Text that a spreadsheet would turn into
/// a number or a date gets a ' in front too.
QByteArray csvForSpreadsheets(Table table);

/// Saves that. Throws InputError.
void saveCsv(const Table& table, const QString& path);

} // namespace statewalk
