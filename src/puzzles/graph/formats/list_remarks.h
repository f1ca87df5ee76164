#pragma once

#include "puzzles/graph/formats/decimal_marks.h"
#include "puzzles/graph/formats/list_lines.h"

// The lines "start: A", "goal: B", "goals: B, C" and "h(A) = 3", which any plain list may hold.
namespace statewalk::graph {

bool isRemark(const Line& line);

/// Gives a remark to the builder, and its number to `marks`. Throws InputError.
void readRemark(const Line& line, Builder& builder, DecimalMarks& marks);

} // namespace statewalk::graph
