#pragma once

#include "text/likeness.h"

// Tells a maze from other decoded text, without reading it.
namespace statewalk::maze {

/// Walls and floor, drawn with any of the usual marks. No list of edges looks like that.
bool isDrawnMaze(std::string_view text);

/// Walls that are drawn between the cells, such as +--+.
bool hasThinWalls(std::string_view text);

Likeness likenessToMaze(std::string_view text);

} // namespace statewalk::maze
