#pragma once

#include "model/puzzle.h"

namespace statewalk::prompt {

/// A path's moves as a list, such as "[left,up]", cut short where it would run into the picture.
std::string fittedMoveList(const Puzzle& puzzle, const Path& path);

/// Writes the move list above the picture, and the invitation to press ENTER below it.
std::string drawCaptions(const std::string& moveList);

std::string eraseMoveList();

/// Puts the cursor where drawCaptions leaves it.
std::string parkCursor();

} // namespace statewalk::prompt
