#include "puzzles/tiles/proof/proof.h"

#include "puzzles/tiles/proof/draft.h"
#include "puzzles/tiles/proof/shared_round.h"
#include <bit>

#include <algorithm>

namespace statewalk::tiles {
namespace {

constexpr int longestDraft = 400;
/// After a round of fewer nodes, the next is not worth sharing out.
constexpr std::uint64_t nodesWorthSharing = 2'000;
/// A round of this many nodes earns a beam one place wide for each move of the solution.
constexpr std::uint64_t nodesForABeamPlace = 300;
constexpr std::size_t narrowestUsefulBeam = 100;
constexpr std::size_t widestBeam = 300'000;

Path pathAlong(const Puzzle& puzzle, Grid grid, const Trail& trail) {
    std::vector<Move> moves;
    for (std::size_t i = 1; i < trail.size(); ++i)
        for (const Move direction : {Left, Up, Right, Down})
            if (grid.neighbour(trail[i - 1], direction) == trail[i]) moves.push_back(direction);
    return puzzle.follow(moves);
}

/// It needs no tables, and so comes at once.
Path firstDraft(const Puzzle& puzzle, Grid grid, const Effort& effort) {
    const Heuristic heuristic = puzzle.heuristic("linear-conflict");
    for (std::size_t width = grid.cells() > 16 ? 1000 : 20;; width *= 4)
        if (auto path = draft(puzzle, heuristic.estimate, width, longestDraft, effort.checkpoint))
            return *path;
}

std::size_t beamEarnedBy(std::uint64_t nodes, int moves, const Effort& effort) {
    const std::size_t fits = effort.bytes / (draftBytesPerPlace + draftBytesPerMove * moves);
    return std::min<std::uint64_t>({nodes / nodesForABeamPlace / moves * 4, fits, widestBeam});
}

/// Deep enough for hundreds of parts, and for none of them to take long.
int depthOfParts(std::uint64_t nodesBefore) {
    return nodesBefore < nodesWorthSharing ? 0
                                           : static_cast<int>(std::bit_width(nodesBefore)) * 2 / 3;
}

} // namespace

Recipe proveShortest(const Puzzle& puzzle, Grid grid, const Effort& effort) {
    const auto proven = [](Path path) {
        return Recipe{
            .method = "idastar", .path = std::move(path), .shortest = true, .heuristic = "pdb"};
    };
    Path best = firstDraft(puzzle, grid, effort);
    if (best.length() == puzzle.heuristic("linear-conflict").estimate(puzzle.start()))
        return {.method = "beam", .path = best, .shortest = true, .heuristic = "linear-conflict"};
    effort.offer(best);

    const PatternViews views = patternViews(grid, puzzle.goal(), effort.threads);
    const auto estimate = [&](State state) { return patternEstimate(views, state); };
    const Walker walker(grid, puzzle.start(), views);
    std::uint64_t nodes = 0;
    std::size_t width = narrowestUsefulBeam;
    // Every solution of a board is odd, or every one is even, and so is the estimate.
    for (int bound = estimate(puzzle.start()); bound < best.length(); bound += 2) {
        effort.prove(bound);
        if (const std::size_t earned = beamEarnedBy(nodes, best.length(), effort); earned > width) {
            width = earned;
            if (auto better = draft(puzzle, estimate, width, best.length(), effort.checkpoint))
                effort.offer(best = *better);
            if (bound == best.length()) break;
        }
        const RoundResult round = searchRound(walker, bound, depthOfParts(nodes), effort);
        if (round.trail) return proven(pathAlong(puzzle, grid, *round.trail));
        nodes = round.generated;
    }
    return proven(best);
}

} // namespace statewalk::tiles
