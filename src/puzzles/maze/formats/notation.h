#pragma once

#include "puzzles/maze/grid.h"

namespace statewalk::maze {

/// Writes a cell as its row and column, counted from 1, such as "(2,5)".
std::string writeCell(Cell cell);

/// Reads a cell. This function and readSteps() throw InputError.
Cell readCell(std::string_view bytes);
std::vector<Move> readSteps(std::string_view bytes, bool diagonal);

/// Writes a maze in the plain format. If the letter for the start or a goal would hide a cost or
/// the other letter, a line under the grid names that cell instead.
std::string writePlain(const Maze& maze);

} // namespace statewalk::maze
