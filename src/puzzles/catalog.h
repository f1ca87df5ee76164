#pragma once

#include "model/puzzle_kind.h"

namespace statewalk {

/// Every kind of puzzle, in the order of the window's buttons.
const std::vector<PuzzleKind>& catalog();

/// Adds a puzzle that is not part of Statewalk itself. Call it before anything uses the catalog.
void addToCatalog(PuzzleKind kind);

/// Finds a kind of puzzle by its name. Throws InputError if the catalog has no such name.
const PuzzleKind& findKind(std::string_view name);

/// Makes the puzzle that a setup describes. Throws InputError, which says what is wrong and where.
PuzzlePtr makePuzzle(const Setup& setup);

/// Guesses the puzzle in a file that does not name it. Returns a setup for each kind that the file
/// resembles and that can read it, even if only as an IncompleteSetup. There are several only if
/// the text is ambiguous. If there is none, it throws the InputError of the likeliest kind.
std::vector<Setup> possibleSetups(std::string_view bytes);

} // namespace statewalk
