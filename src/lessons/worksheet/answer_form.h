#pragma once

#include "files/write_file.h"
#include "lessons/worksheet/worksheet.h"

#include <QStringList>

namespace statewalk {

/// A CSV with a row for each "find a shortest solution", ready for the moves to be typed in and
/// marked. A maze or a graph goes beside it, under a name that no other map has, and that is not
/// among the `taken` paths.
std::vector<FileToWrite> answerFormFiles(const Worksheet& sheet, const QString& path,
                                         const QStringList& taken = {});

/// Saves those files. Throws InputError, also if it would replace more than an empty form.
void saveAnswerForm(const Worksheet& sheet, const QString& path);

} // namespace statewalk
