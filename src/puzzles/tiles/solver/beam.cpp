#include "puzzles/tiles/solver/beam.h"

#include "puzzles/tiles/solver/scorer.h"
#include "puzzles/tiles/solver/work.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

namespace statewalk::tiles {
namespace {

class Beam {
public:
    Beam(Grid grid, State start, State goal, std::size_t width)
        : scorer_(grid, goal), slides_(grid), width_(width), boards_(width), next_(width),
          candidates_(4 * width), marks_(std::bit_ceil(std::max<std::size_t>(width * 8, 4096))) {
        boards_[0] = scorer_.scored(start);
    }

    std::optional<std::vector<Move>> search(int toBeat, const Checkpoint& checkpoint) {
        if (boards_[0].estimate == 0) return std::vector<Move>();
        for (int movesLeft = toBeat - 1; size_ > 0; --movesLeft) {
            const Work work = listCandidates(movesLeft);
            checkpoint(work.expanded, work.generated);
            if (countByScore_[0] > 0) return movesToGoal();
            keepBest();
            descend();
        }
        return {};
    }

private:
    struct Candidate {
        std::uint32_t parent : 30;
        std::uint32_t choice : 2; ///< which of the parent's slides it is
        std::int16_t score;
        std::int16_t estimate;
    };

    // The next three loops always write, and only sometimes count what they wrote, because the
    // processor could not predict a branch there.

    Work listCandidates(int movesLeft) {
        Work work{.expanded = size_};
        std::size_t count = 0;
        std::ranges::fill(countByScore_, 0);
        for (std::uint32_t place = 0; place < size_; ++place) {
            const ScoredBoard& board = boards_[place];
            for (std::uint32_t choice = 0;
                 const Slide slide : slides_.from(board.gap, board.move)) {
                const auto [score, estimate] = scorer_.after(board, slide);
                candidates_[count] = {place, choice++, static_cast<std::int16_t>(score),
                                      static_cast<std::int16_t>(estimate)};
                const int inTime = estimate < movesLeft ? 1 : 0;
                countByScore_[score] += inTime;
                count += inTime;
                ++work.generated;
            }
        }
        candidateCount_ = count;
        return work;
    }

    /// Ties go to the earlier, so that every platform keeps the same ones.
    void keepBest() {
        int worst = 0;
        std::size_t placesForWorst = width_;
        while (worst + 1 < Scorer::limit && countByScore_[worst] < placesForWorst)
            placesForWorst -= countByScore_[worst++];
        std::size_t kept = 0;
        std::size_t ties = 0;
        for (const Candidate candidate : std::span(candidates_).first(candidateCount_)) {
            candidates_[kept] = candidate;
            ties += candidate.score == worst ? 1 : 0;
            kept += candidate.score < worst + (ties <= placesForWorst ? 1 : 0) ? 1 : 0;
        }
        candidateCount_ = kept;
    }

    void descend() {
        std::vector<std::uint8_t>& movesKept = movesKept_.emplace_back(size_);
        std::size_t size = 0;
        for (const Candidate candidate : std::span(candidates_).first(candidateCount_)) {
            const ScoredBoard& parent = boards_[candidate.parent];
            const Slide slide = slideOf(candidate);
            scorer_.make(next_[size], parent, slide, {candidate.score, candidate.estimate});
            const int isNew = markAsSeen(next_[size].hash) ? 1 : 0;
            movesKept[candidate.parent] |= isNew << slide.move;
            size += isNew;
        }
        size_ = size;
        boards_.swap(next_);
    }

    /// Returns whether the board is new. Only recent boards are remembered, by a part of their
    /// hash. A mistake costs no more than a place in the beam.
    bool markAsSeen(std::uint64_t hash) {
        const auto mark = static_cast<std::uint16_t>(hash >> 16);
        return std::exchange(marks_[hash >> 32 & (marks_.size() - 1)], mark) != mark;
    }

    [[nodiscard]] Slide slideOf(Candidate candidate) const {
        const ScoredBoard& parent = boards_[candidate.parent];
        return slides_.from(parent.gap, parent.move)[candidate.choice];
    }

    [[nodiscard]] std::vector<Move> movesToGoal() const {
        const Candidate last = *std::ranges::find(candidates_, 0, &Candidate::score);
        std::vector<Move> moves{slideOf(last).move};
        std::size_t place = last.parent;
        for (const std::vector<std::uint8_t>& level : std::views::reverse(movesKept_)) {
            // Boards stand in the order of their parents, so counting finds the parent.
            std::size_t parent = 0;
            while (std::cmp_greater_equal(place, std::popcount(level[parent])))
                place -= std::popcount(level[parent++]);
            unsigned kept = level[parent];
            for (; place > 0; --place)
                kept &= kept - 1;
            moves.push_back(std::countr_zero(kept));
            place = parent;
        }
        std::ranges::reverse(moves);
        return moves;
    }

    Scorer scorer_;
    Slides slides_;
    std::size_t width_;
    std::vector<ScoredBoard> boards_;
    std::vector<ScoredBoard> next_;
    std::size_t size_ = 1;
    std::vector<Candidate> candidates_;
    std::size_t candidateCount_ = 0;
    std::vector<std::uint32_t> countByScore_ = std::vector<std::uint32_t>(Scorer::limit);
    std::vector<std::uint16_t> marks_;
    /// For each board of each level, a bit for each move that led to a board of the next level.
    std::vector<std::vector<std::uint8_t>> movesKept_;
};

} // namespace

std::optional<std::vector<Move>> beamSearch(Grid grid, State start, State goal, std::size_t width,
                                            int toBeat, const Checkpoint& checkpoint) {
    return Beam(grid, start, goal, width).search(toBeat, checkpoint);
}

} // namespace statewalk::tiles
