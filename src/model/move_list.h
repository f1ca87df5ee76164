#pragma once

#include "model/state.h"
#include "text/reading.h"

namespace statewalk {

/// How one puzzle's moves are written.
struct MoveNotation {
    /// Reads the next moves into the list and returns true, or returns false and consumes nothing.
    std::function<bool(Scanner&, std::vector<Move>&)> take;
    TitleTest isTitle;
    std::string advice; ///< a sentence that shows how to write a move
};

/// Reads a list of moves for any puzzle, and skips its title, brackets, separators and list
/// numbers. Throws InputError.
std::vector<Move> readMoveList(std::string_view bytes, const MoveNotation& notation);

} // namespace statewalk
