#pragma once

#include "text/likeness.h"

// Functions that guess whether a decoded text is a maze, without reading it as one.
namespace statewalk::maze {

/// Whether the text draws walls and floor with the usual marks. A list of edges never looks like
/// that.
bool isDrawnMaze(std::string_view text);

/// Whether the text draws its walls between the cells, as in +--+.
bool hasThinWalls(std::string_view text);

Likeness likenessToMaze(std::string_view text);

} // namespace statewalk::maze
