#pragma once

#include "lessons/worksheet/worksheet.h"
#include "print/pages.h"

// The body of a worksheet that is about the puzzle's own start. It has one picture for all of a
// pupil's exercises. `variant` is counted from 0.
namespace statewalk::print {

void addOwnProblem(Pages& pages, const Worksheet& sheet, std::size_t variant);

void addKeyToOwnProblem(Pages& pages, const Worksheet& sheet, std::size_t variant);

} // namespace statewalk::print
