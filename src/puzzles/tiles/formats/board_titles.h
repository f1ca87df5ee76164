#pragma once

// Functions that deal with the text that people write around a board.

#include "puzzles/tiles/board.h"
#include "text/scanner.h"

namespace statewalk::tiles {

/// Skips titles, a label, and the "?- puzzle" that begins a query to the original Prolog program.
Scanner skipBoardTitles(Scanner scanner);

/// Reads the "3x2:" that begins one of Simon Tatham's game IDs. The width comes first there.
std::optional<Grid> takeGameSize(Scanner& scanner);

Tokens withoutRuledLines(const Tokens& tokens);

} // namespace statewalk::tiles
