#pragma once

#include "files/write_file.h"
#include "lessons/worksheet/worksheet.h"

#include <QStringList>

namespace statewalk {

/// The files of a worksheet's answer form, not yet written. The form is a CSV file with a row for
/// each exercise, into which the answers are typed for marking. The puzzle's map, or that of each
/// variant, is a file beside it, named so that it replaces no other map and none of the `taken`
/// paths.
std::vector<FileToWrite> answerFormFiles(const Worksheet& sheet, const QString& path,
                                         const QStringList& taken = {});

/// Writes a worksheet's answer form, and its map if it has one. Throws InputError if that fails, or
/// if it would replace anything but an empty form.
void saveAnswerForm(const Worksheet& sheet, const QString& path);

} // namespace statewalk
