#pragma once

#include "model/domain_solver.h"
#include "puzzles/tiles/board.h"

namespace statewalk::tiles {

/// The most memory that beamSearch() needs for each place in its beam.
constexpr std::size_t bytesForABeamPlace = 320;

/// Runs a beam search for a solution of fewer than `toBeat` moves. It is written for tiles alone,
/// so its beam can be far wider than that of the beam search that pupils watch.
std::optional<std::vector<Move>> beamSearch(Grid grid, State start, State goal, std::size_t width,
                                            int toBeat, const Checkpoint& checkpoint);

} // namespace statewalk::tiles
