#pragma once

#include "lessons/worksheet/worksheet.h"

namespace statewalk {

/// Makes a worksheet whose exercises are all about the puzzle's own start. It throws what
/// makeWorksheet() throws.
Worksheet makeSheetOnOwnProblem(const WorksheetOrder& order, const Progress& progress);

} // namespace statewalk
