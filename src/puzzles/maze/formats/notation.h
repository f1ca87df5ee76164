#pragma once

#include "puzzles/maze/grid.h"

namespace statewalk::maze {

/// "(2,5)": the row and the column, from 1.
std::string writeCell(Cell cell);

/// Throws InputError, as does the next.
Cell readCell(std::string_view bytes);
std::vector<Move> readSteps(std::string_view bytes, bool diagonal);

/// The plain format. Where a letter would hide a cost or the other letter, a line under the
/// grid names the cell instead.
std::string writePlain(const Maze& maze);

} // namespace statewalk::maze
