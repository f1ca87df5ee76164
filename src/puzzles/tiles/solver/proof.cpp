#include "puzzles/tiles/solver/proof.h"

#include "puzzles/tiles/solver/beam.h"
#include "puzzles/tiles/solver/draft.h"
#include "puzzles/tiles/solver/shared_round.h"

#include <algorithm>

namespace statewalk::tiles {
namespace {

constexpr int longestDraft = 400;

// Every choice below goes by the nodes of the last round. The next has about six times as many.

constexpr std::uint64_t nodesForAPart = 1'000;
constexpr std::uint64_t mostParts = 500;

/// A stronger search takes time to prepare, so it waits until a round has had this many nodes.
constexpr std::uint64_t nodesForPruning = 5'000;
constexpr std::uint64_t nodesForLargeTables = 4'000'000;
/// The most memory that large tables need, while they are built.
constexpr std::size_t bytesForLargeTables = std::size_t{128} << 20;

/// Each beam is three times as wide as the one before, while all stays under 200 MB.
constexpr std::size_t narrowestBeam = 90;
constexpr std::size_t widestBeam = 200'000;
constexpr std::size_t widestBeamBesideLargeTables = 70'000;
/// A beam is earned by a round with this many nodes for each of its places and levels.
constexpr double nodesForABeamPlace = 12;
/// On a board larger than 4x4, no proof is in sight while the bounds are further apart than this.
constexpr int largestGapInSight = 12;
/// Then the answer matters more. Beams up to this width come before any round, and wider ones are
/// earned far sooner.
constexpr std::size_t widestBeamAtOnce = 25'000;
constexpr double nodesForAnUrgentBeamPlace = 0.02;

class Proof {
public:
    Proof(const Puzzle& puzzle, Grid grid, const SolverContext& context)
        : puzzle_(puzzle), grid_(grid), context_(context) {}

    DirectSolution run() {
        const Heuristic conflicts = puzzle_.heuristic("linear-conflict");
        bound_ = static_cast<int>(conflicts.estimate(puzzle_.start()));
        best_ = firstDraft(conflicts);
        if (!isProven()) context_.offer(best_);
        widenBeam();
        if (isProven())
            return {.method = "beam", .path = best_, .shortest = true, .heuristic = conflicts.name};

        useTables(TableSize::Small);
        while (!isProven()) {
            searchOneRound();
            widenBeam();
            if (!isProven() && deservesLargeTables()) useTables(TableSize::Large);
        }
        return {.method = "idastar", .path = best_, .shortest = true, .heuristic = "pdb"};
    }

private:
    [[nodiscard]] bool isProven() const { return bound_ >= best_.length(); }

    /// It needs no tables, and so comes at once. On most 8-puzzles it is also the final answer, so
    /// another method here would change which of the shortest solutions users get.
    [[nodiscard]] Path firstDraft(const Heuristic& heuristic) const {
        for (std::size_t width = 20;; width *= 4)
            if (auto path =
                    draft(puzzle_, heuristic.estimate, width, longestDraft, context_.checkpoint))
                return *path;
    }

    void widenBeam() {
        for (; !isProven() && deservesBeam(); width_ *= 3)
            searchFromBothEnds();
    }

    [[nodiscard]] bool deservesBeam() const {
        const std::size_t widest =
            tableSize_ == TableSize::Large ? widestBeamBesideLargeTables : widestBeam;
        if (width_ > widest || 2 * width_ * bytesForABeamPlace > context_.bytes) return false;
        const double places = static_cast<double>(width_) * best_.length();
        const bool proofInSight =
            grid_.cells() <= 16 || best_.length() - bound_ <= largestGapInSight;
        if (proofInSight) return nodes_ >= places * nodesForABeamPlace;
        return width_ <= widestBeamAtOnce || nodes_ >= places * nodesForAnUrgentBeamPlace;
    }

    /// The beam from the goal reports last, so it makes no difference whether it had its own
    /// thread.
    void searchFromBothEnds() {
        const State start = puzzle_.start();
        const State goal = puzzle_.goal();
        const int toBeat = best_.length();
        std::optional<std::vector<Move>> back;
        Work backWork;
        const Task fromStart = [&](const Poll& /*poll*/) {
            if (const auto moves =
                    beamSearch(grid_, start, goal, width_, toBeat, context_.checkpoint))
                improve(*moves);
        };
        const Task fromGoal = [&](const Poll& poll) {
            back =
                beamSearch(grid_, goal, start, width_, toBeat, [&](auto expanded, auto generated) {
                    backWork += {expanded, generated};
                    poll();
                });
        };
        runSideBySide(std::array{fromStart, fromGoal}, context_.threads, poll_);
        context_.checkpoint(backWork.expanded, backWork.generated);
        if (!back || std::ssize(*back) >= best_.length()) return;
        std::ranges::reverse(*back);
        std::ranges::transform(*back, back->begin(), opposite);
        improve(*back);
    }

    void improve(const std::vector<Move>& moves) { context_.offer(best_ = puzzle_.follow(moves)); }

    [[nodiscard]] bool deservesLargeTables() const {
        return tableSize_ == TableSize::Small && nodes_ >= nodesForLargeTables &&
               hasLargeTables(grid_) && context_.bytes >= bytesForLargeTables;
    }

    void useTables(TableSize size) {
        tableSize_ = size;
        // Small tables are always finished, or searches with a short time limit would never get
        // them.
        const Poll poll = size == TableSize::Large ? poll_ : [] {};
        views_ = std::make_unique<PatternViews>(
            patternViews(grid_, puzzle_.goal(), context_.threads, size, poll));
        raiseBound(patternEstimate(*views_, puzzle_.start()));
    }

    [[nodiscard]] int pruningDepth() const {
        if (tableSize_ == TableSize::Large) return 12;
        return nodes_ >= nodesForPruning ? 10 : 2;
    }

    void searchOneRound() {
        const std::size_t parts = std::min(nodes_ / nodesForAPart + 1, mostParts);
        const RoundResult round = searchRound(IdaStar(grid_, *views_, pruningDepth()),
                                              puzzle_.start(), bound_, parts, context_);
        nodes_ = round.generated;
        // Every solution of a board is odd, or every one is even, and so is each estimate.
        if (round.moves)
            best_ = puzzle_.follow(*round.moves);
        else
            raiseBound(bound_ + 2);
    }

    void raiseBound(int bound) {
        bound_ = std::max(bound_, bound);
        context_.prove(bound_);
    }

    const Puzzle& puzzle_;
    Grid grid_;
    const SolverContext& context_;
    Poll poll_ = [this] { context_.checkpoint(0, 0); };

    Path best_;
    int bound_ = 0;                     ///< no solution is shorter
    std::uint64_t nodes_ = 0;           ///< that the last round generated
    std::size_t width_ = narrowestBeam; ///< of the next beam
    TableSize tableSize_ = TableSize::Small;
    std::unique_ptr<PatternViews> views_;
};

} // namespace

DirectSolution proveShortest(const Puzzle& puzzle, Grid grid, const SolverContext& context) {
    return Proof(puzzle, grid, context).run();
}

} // namespace statewalk::tiles
