#pragma once

#include "text/table.h"

namespace statewalk::cli {

/// Writes a table as aligned columns of plain text, without its notes.
std::string writeTextTable(const Table& table);

} // namespace statewalk::cli
