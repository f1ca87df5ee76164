#pragma once

#include "lessons/worksheet/worksheet.h"

#include <QString>

namespace statewalk {

/// Saves a CSV with a row for each "find a shortest solution", ready for the moves to be typed in
/// and marked. A maze or a graph is saved beside it. Throws InputError.
void saveAnswerForm(const Worksheet& sheet, const QString& path);

} // namespace statewalk
