#pragma once

// What people write around a board.

#include "puzzles/tiles/board.h"
#include "text/scanner.h"

namespace statewalk::tiles {

/// Passes over titles, a label, and the "?- puzzle" of the original's query.
Scanner skipBoardTitles(Scanner scanner);

/// The "3x2:" that begins one of Simon Tatham's game IDs, which gives the width first.
std::optional<Grid> takeGameSize(Scanner& scanner);

Tokens withoutRuledLines(const Tokens& tokens);

} // namespace statewalk::tiles
