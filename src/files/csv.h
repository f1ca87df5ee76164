#pragma once

#include "text/table.h"

#include <QString>
#include <string_view>

namespace statewalk {

/// Writes text as one cell of a CSV file. Text that a spreadsheet would run as a formula gets an
/// apostrophe in front.
std::string csvText(std::string_view text);

/// Writes a table as CSV for programs: a line of the columns' keys, and then a line for each row.
std::string writeCsv(const Table& table);

/// Writes a table as CSV for spreadsheets. It begins with a byte order mark, without which Excel
/// misreads non-ASCII letters. Text that would turn into a number or a date gets an apostrophe in
/// front.
QByteArray csvForSpreadsheets(Table table);

/// Saves a table to a file, as csvForSpreadsheets() writes it. Throws InputError.
void saveCsv(const Table& table, const QString& path);

} // namespace statewalk
