#pragma once

#include "lessons/marking/csv_records.h"

namespace statewalk {

/// The standard name for a column heading of an answer sheet: "pupil" for "Student name".
std::string usualHeading(const std::string& heading);

/// Whether a row names at least three of the columns "pupil", "puzzle", "start" and "moves".
bool looksLikeHeader(const Cells& cells);

} // namespace statewalk
