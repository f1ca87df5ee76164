#pragma once

#include "puzzles/tiles/solver/pattern_view.h"

#include <utility>

namespace statewalk::tiles {

/// The numbers of nodes that a search has expanded and generated.
struct Work {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
};

/// A node of the IDA* search: a board, with its entry in every pattern table. A slide then needs to
/// look up only one pattern.
struct alignas(64) Waypoint {
    std::array<PatternView::Entries, 2> entries;
    std::array<std::uint8_t, mostCells> tiles{};
    std::uint8_t gap = 0;
    std::uint8_t move = 0;              ///< the move that led to this board
    std::array<std::uint8_t, 2> sums{}; ///< the sum of the entries, for each PatternView
    /// The index of the parent among the boards that were expanded together.
    std::uint16_t parent = 0;
};

/// One thread's depth-first search for IDA*. It expands a batch of boards at a time. Most of the
/// time is spent waiting for memory, and the table look-ups of a batch can overlap.
class IdaStar {
public:
    static constexpr std::size_t handful = 64;
    /// A function that the search calls now and then. If it returns false, the search stops for
    /// good.
    using Patience = std::function<bool()>;

    /// A solution: the moves to the goal from one of the boards searched.
    struct Way {
        std::size_t from = 0;
        std::vector<Move> moves;
    };

    IdaStar(Grid grid, const PatternViews& views);

    [[nodiscard]] Waypoint waypointAt(State state) const;
    /// Returns, in order, the successors that the tables do not rule out. They stay valid until the
    /// next call with the same `movesLeft`.
    std::span<const Waypoint> expand(std::span<const Waypoint> boards, int movesLeft);
    /// Finds the first solution of exactly `movesLeft` moves.
    std::optional<Way> search(std::span<const Waypoint> boards, int movesLeft,
                              const Patience& goOn);

    /// Returns the node counts since the last call, and resets them.
    Work takeWork() { return std::exchange(work_, {}); }

private:
    static constexpr int noMove = 4;

    /// One move from one board of a batch.
    struct Slide {
        std::uint16_t parent = 0;
        std::uint8_t move = 0;
        std::uint8_t cell = 0; ///< the cell of the tile that slides
    };
    /// The slides that are possible with the blank in one cell, except the one that undoes the last
    /// move.
    struct Choices {
        std::array<Slide, 4> slides;
        std::size_t count = 0;
    };
    /// A slide that is being checked against the tables.
    struct Candidate {
        Slide slide;
        std::array<std::uint8_t, 2> sums{};
        std::array<PatternTable::Entry, 2> entries;
    };

    std::size_t listSlides(std::span<const Waypoint> boards);
    template <int View>
    std::size_t keepPromising(std::span<const Waypoint> boards, std::size_t count, int movesLeft);

    const PatternViews& views_;
    int cells_;
    /// The possible slides, by the blank's cell and the last move.
    std::array<std::array<Choices, noMove + 1>, mostCells> choices_;
    std::vector<Candidate> candidates_;
    std::vector<PatternTable::Pending> pending_;
    std::vector<std::vector<Waypoint>> byMovesLeft_;
    Work work_;
    unsigned calls_ = 0;
    bool givenUp_ = false;
};

} // namespace statewalk::tiles
