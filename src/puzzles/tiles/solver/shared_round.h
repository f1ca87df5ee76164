#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/solver/ida_star.h"

namespace statewalk::tiles {

struct RoundResult {
    std::optional<std::vector<Move>> moves;
    std::uint64_t generated = 0;
};

/// One round of IDA*. It is cut into about that many parts, for the effort's threads to share.
/// The way found, and the work reported, are those of one thread taking the parts in order.
RoundResult searchRound(const IdaStar& idaStar, State start, int bound, std::size_t parts,
                        const SolverContext& context);

} // namespace statewalk::tiles
