#pragma once

#include "lessons/worksheet/worksheet.h"
#include "print/pages.h"

// Worksheets as the bytes of PDF files. These functions need a QGuiApplication, for its fonts, but
// may run on any thread. They throw SearchAborted when cancelled.
namespace statewalk::print {

/// The exercises, for the pupils. Each pupil's set begins on a new page.
QByteArray worksheetPdf(const Worksheet& sheet, Paper paper, const Progress& progress = {});

/// A picture of the first page of worksheetPdf().
QImage firstPageOf(const Worksheet& sheet, Paper paper, const Progress& progress = {});

/// The answer key, for the teacher.
QByteArray keyPdf(const Worksheet& sheet, Paper paper, const Progress& progress = {});

} // namespace statewalk::print
