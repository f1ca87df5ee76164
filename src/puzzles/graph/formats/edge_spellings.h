#pragma once

#include "puzzles/graph/formats/list_lines.h"

namespace statewalk::graph {

/// Splits "B (2)", "B[2]", "B: 2" or "B 2" into the name and the cost. Any other text is one cell.
Cells nameAndCost(std::string_view text);

/// Splits the lines of an edge list anew if the whole list is spelt as "A-B 2", "A - B - 2",
/// "A -> B (2)" or "a b {'weight': 2}". One line alone could as well hold unusual names.
/// Throws InputError.
void applySpelling(std::span<EdgeLine> lines);

} // namespace statewalk::graph
