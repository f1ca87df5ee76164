#pragma once

#include "lessons/worksheet/worksheet.h"

namespace statewalk {

/// The order's puzzle with other costs and estimates, once for each pupil. As far as it can, it
/// gives each variant an answer of its own, which does not depend on a tie. Throws InputError if
/// the puzzle has no variants, and SearchAborted when cancelled.
std::vector<PuzzlePtr> drawVariants(const WorksheetOrder& order, const Progress& progress);

/// A sentence for each search whose order is the same in several variants.
std::vector<std::string> sayWhichAnswersRepeat(const Worksheet& sheet);

} // namespace statewalk
