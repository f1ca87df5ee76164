#pragma once

#include <string>
#include <string_view>

// Functions that tell whether a decoded text is a drawing of walls and floor. A reader of lists
// asks, so that it does not take the rows of such a drawing for its own lines.
namespace statewalk::drawn_grid {

/// Whether the text draws walls and floor with the usual marks.
bool isDrawnMaze(std::string_view text);

/// Whether the text draws its walls between the cells, as in +--+.
bool hasThinWalls(std::string_view text);

/// The text in lower case, without a name before the grid or the cells named under it.
std::string gridIn(std::string_view text);

/// Whether the result of gridIn() has only the usual marks, and no start marked twice.
bool usesOnlyMazeMarks(std::string_view grid);

/// How many of the text's characters are among `marks`.
std::ptrdiff_t countOf(std::string_view marks, std::string_view text);
bool usesOnly(std::string_view marks, std::string_view text);

} // namespace statewalk::drawn_grid
