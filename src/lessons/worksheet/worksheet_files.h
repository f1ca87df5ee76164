#pragma once

#include "lessons/worksheet/worksheet.h"

#include <QString>

namespace statewalk {

/// The paths at which a worksheet's files are saved. An empty path means that file is not wanted.
struct WorksheetPaths {
    QString exercises; ///< the pupils' PDF
    QString key;       ///< the teacher's PDF, with the answers
    QString form;      ///< the CSV file into which answers are typed for marking
};

/// Given the path of the exercises, chooses unused paths beside it for the key and the form.
WorksheetPaths pathsBeside(const QString& exercises, const WorksheetOrder& order);

/// Throws InputError if saving at these paths would destroy answers that somebody has typed.
void expectNothingLost(const WorksheetPaths& paths);

/// Saves the two PDFs, the answer form and its map: all of them, or none. Throws InputError.
void saveWorksheet(const Worksheet& sheet, const WorksheetPaths& paths, const QByteArray& exercises,
                   const QByteArray& key);

} // namespace statewalk
