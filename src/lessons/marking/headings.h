#pragma once

#include "lessons/marking/csv_records.h"

namespace statewalk {

/// What a column of an answer sheet is called here: "pupil" for "Student name".
std::string usualHeading(const std::string& heading);

/// Whether these cells name most of the columns that an answer sheet needs.
bool looksLikeHeader(const Cells& cells);

} // namespace statewalk
