#pragma once

#include "lessons/worksheet/worksheet.h"

#include <QString>

namespace statewalk {

/// Where a worksheet's files go. A file with no path is not wanted.
struct WorksheetPaths {
    QString exercises;
    QString key;
    QString form;
};

/// Where only the exercises were given a name: the others get names that no file has.
WorksheetPaths pathsBeside(const QString& exercises, const WorksheetOrder& order);

/// Throws InputError if saving there would destroy typed answers.
void expectNothingLost(const WorksheetPaths& paths);

/// Saves the two PDFs, the form and its map: all of them, or none. Throws InputError.
void saveWorksheet(const Worksheet& sheet, const WorksheetPaths& paths, const QByteArray& exercises,
                   const QByteArray& key);

} // namespace statewalk
