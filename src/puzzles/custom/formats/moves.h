#pragma once

#include "puzzles/custom/rules.h"

namespace statewalk::custom {

/// Reads a list of moves that begins at `start`, whether or not they are legal. Commas, spaces or
/// line ends may separate them, and they may be numbered. Throws InputError.
std::vector<Move> readMovesFrom(State start, std::string_view bytes, Rules& rules);

} // namespace statewalk::custom
