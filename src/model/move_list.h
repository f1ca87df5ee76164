#pragma once

#include "model/state.h"
#include "text/reading.h"

namespace statewalk {

/// How one puzzle's moves are written.
struct MoveNotation {
    /// Adds the moves that stand next and returns true, or leaves the scanner where it was.
    std::function<bool(Scanner&, std::vector<Move>&)> take;
    TitleTest isTitle;
    std::string advice; ///< a sentence that shows how to write a move
};

/// Reads all that surrounds the moves of any puzzle: a title, brackets, separators, and the
/// numbers of a numbered list. Throws InputError.
std::vector<Move> readMoveList(std::string_view bytes, const MoveNotation& notation);

} // namespace statewalk
