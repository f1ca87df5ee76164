#pragma once

#include "model/puzzle.h"

namespace statewalk::tiles {

/// The memory that draft() needs for each place in its beam: some bytes for each move of the
/// solution, and a fixed number of bytes besides.
constexpr std::size_t draftBytesPerMove = 4;
constexpr std::size_t draftBytesPerPlace = 256;

/// Runs a beam search for a solution of fewer than `toBeat` moves, guided by any admissible
/// estimate. It needs no preparation, which suits a narrow beam. For a wide one, use beamSearch().
std::optional<Path> draft(const Puzzle& puzzle, const std::function<double(State)>& estimate,
                          std::size_t width, int toBeat, const Checkpoint& checkpoint);

} // namespace statewalk::tiles
