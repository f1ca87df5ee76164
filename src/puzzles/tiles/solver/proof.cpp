#include "puzzles/tiles/solver/proof.h"

#include "puzzles/tiles/solver/draft.h"
#include "puzzles/tiles/solver/shared_round.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

constexpr int longestDraft = 400;
/// How large a round will be is judged by the one before.
constexpr std::uint64_t nodesForAPart = 1'000;
constexpr std::uint64_t mostParts = 500;
/// A round of this many nodes earns a beam one place wide for each move of the solution.
constexpr std::uint64_t nodesForABeamPlace = 75;
constexpr std::size_t narrowestUsefulBeam = 100;
constexpr std::size_t widestBeam = 300'000;

/// It needs no tables, and so comes at once.
Path firstDraft(const Puzzle& puzzle, Grid grid, const SolverContext& context) {
    const Heuristic heuristic = puzzle.heuristic("linear-conflict");
    for (std::size_t width = grid.cells() > 16 ? 1000 : 20;; width *= 4)
        if (auto path = draft(puzzle, heuristic.estimate, width, longestDraft, context.checkpoint))
            return *path;
}

std::size_t beamEarnedBy(std::uint64_t nodes, int moves, const SolverContext& context) {
    const std::size_t fits = context.bytes / (draftBytesPerPlace + draftBytesPerMove * moves);
    return std::min<std::uint64_t>({nodes / nodesForABeamPlace / moves, fits, widestBeam});
}

} // namespace

DirectSolution proveShortest(const Puzzle& puzzle, Grid grid, const SolverContext& context) {
    const auto proven = [](Path path) {
        return DirectSolution{
            .method = "idastar", .path = std::move(path), .shortest = true, .heuristic = "pdb"};
    };
    Path best = firstDraft(puzzle, grid, context);
    if (best.length() == puzzle.heuristic("linear-conflict").estimate(puzzle.start()))
        return {.method = "beam", .path = best, .shortest = true, .heuristic = "linear-conflict"};
    context.offer(best);

    const PatternViews views = patternViews(grid, puzzle.goal(), context.threads);
    const auto estimate = [&](State state) { return patternEstimate(views, state); };
    const IdaStar idaStar(grid, views);
    std::uint64_t nodes = 0;
    std::size_t width = narrowestUsefulBeam;
    // Every solution of a board is odd, or every one is even, and so is the estimate.
    for (int bound = estimate(puzzle.start()); bound < best.length(); bound += 2) {
        context.prove(bound);
        if (const std::size_t earned = beamEarnedBy(nodes, best.length(), context);
            earned > width) {
            width = earned;
            if (auto better = draft(puzzle, estimate, width, best.length(), context.checkpoint))
                context.offer(best = *better);
            if (bound == best.length()) break;
        }
        const std::size_t parts = std::min(nodes / nodesForAPart + 1, mostParts);
        const RoundResult round = searchRound(idaStar, puzzle.start(), bound, parts, context);
        if (round.moves) return proven(puzzle.follow(*round.moves));
        nodes = round.generated;
    }
    return proven(best);
}

} // namespace statewalk::tiles
