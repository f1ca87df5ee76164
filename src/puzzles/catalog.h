#pragma once

#include "model/puzzle_kind.h"

namespace statewalk {

const std::vector<PuzzleKind>& catalog();

/// Throws InputError for a name that the catalog lacks.
const PuzzleKind& findKind(std::string_view name);

/// Throws InputError, with the cause and the place.
PuzzlePtr makePuzzle(const Setup& setup);

/// What a file that does not name its puzzle may be: a setup for each kind that it looks like
/// and that reads it, if only as an IncompleteSetup. There are several only where the text is
/// ambiguous. If there is none, this throws the InputError of the kind that it most resembles.
std::vector<Setup> possibleSetups(std::string_view bytes);

} // namespace statewalk
