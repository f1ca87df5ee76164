#pragma once

#include "search/core/progress.h"
#include "search/trace/trace_table.h"

#include <QByteArray>

namespace statewalk::print {

/// A longer search gets a slide for each of its first steps, and one for its end.
constexpr int mostSlides = 200;

/// A search as the bytes of a PDF file: a wide page for the start and one for each step, with the
/// picture and the table together. It needs a QGuiApplication, for its fonts, but may run on any
/// thread. Throws SearchAborted when cancelled.
QByteArray slidesPdf(const Trace& trace, TableForm form, const Progress& progress = {});

/// A sentence on the steps that get no slide. Empty if all of them get one.
std::string noteOnMissingSlides(const Trace& trace);

} // namespace statewalk::print
