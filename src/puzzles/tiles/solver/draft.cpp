#include "puzzles/tiles/solver/draft.h"

#include "puzzles/tiles/board.h"
#include "puzzles/tiles/solver/work.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace statewalk::tiles {
namespace {

/// How a board was reached from the level before.
struct Link {
    std::uint32_t parent : 30;
    std::uint32_t move : 2;
};

struct Candidate {
    State state;
    Link link;
    int estimate = 0;
};

/// Knows most of the boards seen lately. Forgetting one costs only a place in the beam.
class RecentBoards {
public:
    explicit RecentBoards(std::size_t width)
        : marks_(std::bit_ceil(std::max<std::size_t>(width * 8, 4096))) {}

    bool isNew(State state) {
        const std::uint64_t hash = state.hash();
        const auto mark = static_cast<std::uint32_t>(hash);
        return std::exchange(marks_[hash >> 32 & (marks_.size() - 1)], mark) != mark;
    }

private:
    std::vector<std::uint32_t> marks_;
};

/// Ties go to the earlier, so that every platform keeps the same ones.
void keepBest(std::vector<Candidate>& candidates, std::size_t width, int limit) {
    std::vector<std::size_t> places(limit); // for each estimate
    for (const Candidate& candidate : candidates)
        ++places[candidate.estimate];
    for (std::size_t& count : places) {
        count = std::min(count, width);
        width -= count;
    }
    std::size_t kept = 0;
    for (const Candidate& candidate : candidates) {
        if (places[candidate.estimate] == 0) continue;
        --places[candidate.estimate];
        candidates[kept++] = candidate;
    }
    candidates.resize(kept);
}

std::vector<Move> movesTo(std::size_t place, const std::vector<std::vector<Link>>& levels) {
    std::vector<Move> moves(levels.size());
    for (std::size_t level = levels.size(); level-- > 0; place = levels[level][place].parent)
        moves[level] = levels[level][place].move;
    return moves;
}

} // namespace

std::optional<Path> draft(const Puzzle& puzzle, const std::function<double(State)>& estimate,
                          std::size_t width, int toBeat, const Checkpoint& checkpoint) {
    std::vector<Candidate> beam{{puzzle.start(), {}}};
    std::vector<Candidate> next;
    std::vector<std::vector<Link>> levels;
    RecentBoards recent(width);
    std::vector<Step> steps;
    for (int movesLeft = toBeat - 1; !beam.empty(); --movesLeft) {
        next.clear();
        Work work;
        for (std::uint32_t place = 0; place < beam.size(); ++place) {
            if (puzzle.isGoal(beam[place].state)) return puzzle.follow(movesTo(place, levels));
            puzzle.successors(beam[place].state, steps);
            for (const Step& step : steps) {
                if (!levels.empty() && step.move == opposite(beam[place].link.move)) continue;
                ++work.generated;
                if (!recent.isNew(step.state)) continue;
                if (const int rest = static_cast<int>(estimate(step.state)); rest < movesLeft)
                    next.push_back({step.state, {place, static_cast<unsigned>(step.move)}, rest});
            }
            if (++work.expanded < 4096 && place + 1 < beam.size()) continue;
            checkpoint(work.expanded, work.generated);
            work = {};
        }
        keepBest(next, width, std::max(movesLeft, 0));
        beam.swap(next);
        std::ranges::transform(beam, levels.emplace_back(beam.size()).begin(), &Candidate::link);
    }
    return {};
}

} // namespace statewalk::tiles
