#pragma once

#include "model/puzzle.h"

namespace statewalk::tiles {

/// What draft() holds for each place in its beam and each move, and besides for each place.
constexpr std::size_t draftBytesPerMove = 4;
constexpr std::size_t draftBytesPerPlace = 256;

/// A beam search for a solution of fewer than `toBeat` moves. It remembers far less than the
/// one that pupils watch, so that its beam can be far wider. The estimate must be admissible.
std::optional<Path> draft(const Puzzle& puzzle, const std::function<double(State)>& estimate,
                          std::size_t width, int toBeat, const Checkpoint& checkpoint);

} // namespace statewalk::tiles
