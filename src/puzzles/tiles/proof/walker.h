#pragma once

#include "model/puzzle.h"
#include "puzzles/tiles/proof/pattern_view.h"

#include <utility>

namespace statewalk::tiles {

/// The cells that the blank visits, from where it starts.
using Trail = std::vector<std::uint8_t>;

struct Work {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
};

/// One thread's depth-first search. It slides tiles on a single board and slides them back, and
/// looks up only the pattern of the tile that moved.
class Walker {
public:
    /// It is asked now and then, and ends the search by returning false.
    using Patience = std::function<bool()>;

    Walker(Grid grid, State start, const PatternViews& views);

    /// The first way to the goal in at most `bound` moves that begins with `trail`.
    std::optional<Trail> search(const Trail& trail, int bound, const Patience& goOn);
    /// In order, the beginnings, `depth` moves long, that such a way could have.
    std::vector<Trail> beginnings(int bound, int depth);

    /// Since the last call.
    Work takeWork() { return std::exchange(work_, {}); }

private:
    static constexpr int nowhere = mostCells;

    struct Board {
        std::array<std::uint8_t, mostCells> tiles{};
        std::array<PatternView::Entries, 2> entries;
    };
    using Sums = std::array<int, 2>;

    /// A slide of the tile on `cell` into the gap, and what the two views then say.
    struct Slide {
        int cell;
        std::array<PatternTable::Entry, 2> entries;
        Sums sums;
    };

    [[nodiscard]] Slide consider(int cell, int gap, Sums sums) const;
    /// A second call, the other way round, takes the slide back.
    void exchange(Slide& slide, int from, int to);
    template <bool Listing>
    bool descend(int gap, int cameFrom, Sums sums, int movesLeft);

    const PatternViews& views_;
    std::array<std::vector<int>, mostCells> neighbours_;
    Board start_;
    int startingGap_;
    Board board_;
    std::array<std::uint8_t, 1024> gapWithMovesLeft_{};
    Work work_;

    int bound_ = 0;
    int listAt_ = 0; ///< moves left
    std::vector<Trail> listed_;
    const Patience* goOn_ = nullptr;
    std::optional<Trail> found_;
};

} // namespace statewalk::tiles
