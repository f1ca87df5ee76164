#pragma once

#include "puzzles/tiles/proof/walker.h"

namespace statewalk::tiles {

struct RoundResult {
    std::optional<Trail> trail;
    std::uint64_t generated = 0;
};

/// One round of IDA*, cut into parts after `depth` moves and shared among the effort's threads.
/// The way found, and the work reported, are those of one thread taking the parts in order.
RoundResult searchRound(const Walker& walker, int bound, int depth, const Effort& effort);

} // namespace statewalk::tiles
