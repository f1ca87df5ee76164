#pragma once

#include "files/write_file.h"
#include "lessons/worksheet/worksheet.h"

#include <QStringList>

namespace statewalk {

/// The files of a worksheet's answer form, not yet written. The form is a CSV file with a row for
/// each "find a shortest solution" exercise, into which the moves are typed for marking. If the
/// puzzle has a map, that is a second file beside it, named so that it replaces no other map and
/// none of the `taken` paths.
std::vector<FileToWrite> answerFormFiles(const Worksheet& sheet, const QString& path,
                                         const QStringList& taken = {});

/// Writes a worksheet's answer form, and its map if it has one. Throws InputError if that fails, or
/// if it would replace anything but an empty form.
void saveAnswerForm(const Worksheet& sheet, const QString& path);

} // namespace statewalk
