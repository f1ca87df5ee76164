#pragma once

#include "model/puzzle.h"

namespace statewalk::prompt {

constexpr std::string_view invitationToStep = "Hit ENTER to step solver.";

/// A path's moves as a list, such as "[left,up]", cut short where it would run into the picture.
std::string fittedMoveList(const Puzzle& puzzle, const Path& path);

/// The same, with one move in reverse video; -1 marks none. Of a long list it shows the part that
/// holds that move.
std::string markedMoveList(const Puzzle& puzzle, const Path& path, int marked);

/// Writes the move list above the picture, and below it what the animation is waiting for.
std::string drawCaptions(const std::string& moveList,
                         std::string_view waitingFor = invitationToStep);

std::string eraseMoveList();
std::string eraseCaptions();

/// Puts the cursor where drawCaptions leaves it.
std::string parkCursor(std::string_view waitingFor = invitationToStep);

} // namespace statewalk::prompt
