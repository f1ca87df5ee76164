#pragma once

#include "text/likeness.h"

namespace statewalk::maze {

/// Guesses whether a decoded text is a maze, without reading it as one.
Likeness likenessToMaze(std::string_view text);

} // namespace statewalk::maze
