#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/solver/ida_star.h"

namespace statewalk::tiles {

/// The result of one iteration of IDA*: a solution if it found one, and the nodes generated.
struct RoundResult {
    std::optional<std::vector<Move>> moves;
    std::uint64_t generated = 0;
};

/// Runs one iteration of IDA*, split into about `parts` parts that the threads share. The solution
/// and the node counts are the same as if one thread took the parts in order.
RoundResult searchRound(const IdaStar& idaStar, State start, int bound, std::size_t parts,
                        const SolverContext& context);

} // namespace statewalk::tiles
