#pragma once

#include "puzzles/tiles/solver/linear_conflict.h"
#include "puzzles/tiles/solver/slides.h"

namespace statewalk::tiles {

/// A board, with the sums that a slide needs only to update.
struct alignas(64) ScoredBoard {
    std::uint64_t hash = 0;
    /// The code of each row, and then of each column. LinearConflict explains the codes.
    std::array<std::int16_t, 2 * largestSide> lines{};
    std::int16_t score = 0;
    std::int16_t estimate = 0; ///< the linear conflict, which is a lower bound
    std::uint8_t gap = 0;
    std::uint8_t move = noMove; ///< the move that led to this board
    std::array<std::uint8_t, mostCells> tiles{};
};

/// Scores boards for the beam search, which keeps those with the lowest score. A score is a guess,
/// and not a lower bound. Its weights were chosen by trial on random 5x5 boards.
class Scorer {
public:
    /// What a slide would make of a board's sums.
    struct Sums {
        int score = 0;
        int estimate = 0;
    };

    /// Every score is less than this. Only the goal scores 0.
    static constexpr int limit = 1 << 14;

    Scorer(Grid grid, State goal);

    [[nodiscard]] ScoredBoard scored(State state) const;

    [[nodiscard]] Sums after(const ScoredBoard& board, Slide slide) const {
        const int tile = board.tiles[slide.cell];
        const Share& from = shares_[slide.cell][tile];
        const Share& to = shares_[board.gap][tile];
        // A slide along a row keeps the order in that row, so only a column's detours can change.
        const int axis = 1 - slide.move % 2;
        const int line = board.lines[homeLines_[tile][axis]];
        const int detour = detours_[line + to.ofLines[axis] - from.ofLines[axis]] - detours_[line];
        return {board.score + to.score - from.score + scoreOfADetourMove * detour,
                board.estimate + to.distance - from.distance + detour};
    }

    /// Fills in `child`, which is `board` after the slide. `sums` come from after().
    void make(ScoredBoard& child, const ScoredBoard& board, Slide slide, Sums sums) const {
        const int tile = board.tiles[slide.cell];
        const Share& from = shares_[slide.cell][tile];
        const Share& to = shares_[board.gap][tile];
        child = board;
        child.hash = board.hash + to.hash - from.hash;
        for (const int axis : {0, 1}) {
            const int line = homeLines_[tile][axis];
            child.lines[line] = board.lines[line] + to.ofLines[axis] - from.ofLines[axis];
        }
        child.score = sums.score;
        child.estimate = sums.estimate;
        child.tiles[board.gap] = tile;
        child.gap = slide.cell;
        child.move = slide.move;
    }

private:
    static constexpr int scoreOfADetourMove = 26;

    /// What a tile on one cell adds to each sum.
    struct Share {
        std::uint64_t hash = 0;
        std::array<std::int16_t, 2> ofLines{};
        std::int16_t distance = 0;
        std::int16_t score = 0;
    };

    int cells_;
    std::span<const std::uint8_t> detours_ = LinearConflict::detours();
    ByCellAndTile<Share> shares_{};
    std::array<std::array<int, 2>, mostCells> homeLines_{};
};

} // namespace statewalk::tiles
