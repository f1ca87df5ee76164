#pragma once

#include "lessons/worksheet/worksheet.h"
#include "print/pages.h"

// These need a QGuiApplication, for its fonts, but run on any thread. They throw StoppedShort
// when cancelled.
namespace statewalk::print {

/// Each pupil's variant begins on a new page.
QByteArray worksheetPdf(const Worksheet& sheet, Paper paper, const Progress& progress = {});
QByteArray keyPdf(const Worksheet& sheet, Paper paper, const Progress& progress = {});

} // namespace statewalk::print
