#pragma once

#include "model/puzzle_kind.h"

namespace statewalk {

/// Every kind of puzzle, in the order of the window's buttons.
const std::vector<PuzzleKind>& catalog();

/// Adds a puzzle that is not part of Statewalk itself. Call it before anything uses the catalog.
void addToCatalog(PuzzleKind kind);

/// Throws InputError for a name that the catalog lacks.
const PuzzleKind& findKind(std::string_view name);

/// Throws InputError, with the cause and the place.
PuzzlePtr makePuzzle(const Setup& setup);

/// What a file that does not name its puzzle may be: a setup for each kind that it looks like
/// and that reads it, if only as an IncompleteSetup. There are several only where the text is
/// ambiguous. If there is none, this throws the InputError of the kind that it most resembles.
std::vector<Setup> possibleSetups(std::string_view bytes);

} // namespace statewalk
