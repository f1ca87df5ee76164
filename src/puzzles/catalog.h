#pragma once

#include "model/puzzle_kind.h"

namespace statewalk {

const std::vector<PuzzleKind>& catalog();

/// Throws InputError for a name that the catalog lacks.
const PuzzleKind& findKind(std::string_view name);

/// Throws InputError, with the cause and the place.
PuzzlePtr makePuzzle(const Setup& setup);

} // namespace statewalk
