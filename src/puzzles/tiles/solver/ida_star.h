#pragma once

#include "puzzles/tiles/solver/pattern_view.h"

#include <utility>

namespace statewalk::tiles {

struct Work {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
};

/// A board on the way, with its place in every table, so that a slide looks up one pattern only.
struct alignas(64) Waypoint {
    std::array<PatternView::Entries, 2> entries;
    std::array<std::uint8_t, mostCells> tiles{};
    std::uint8_t gap = 0;
    std::uint8_t move = 0;              ///< that led here
    std::array<std::uint8_t, 2> sums{}; ///< of each view's entries
    std::uint16_t parent = 0;           ///< its place among the boards that were expanded with it
};

/// One thread's depth-first search. It goes down with a handful of boards at a time: most of the
/// time goes on waiting for the tables, and a handful can wait together.
class IdaStar {
public:
    static constexpr std::size_t handful = 64;
    /// It is asked now and then. If it says no, the walker gives up for good.
    using Patience = std::function<bool()>;

    /// The moves to the goal from one of the boards searched.
    struct Way {
        std::size_t from = 0;
        std::vector<Move> moves;
    };

    IdaStar(Grid grid, const PatternViews& views);

    [[nodiscard]] Waypoint waypointAt(State state) const;
    /// In order, the successors that the tables do not rule out. They last until the next call
    /// with as many moves left.
    std::span<const Waypoint> expand(std::span<const Waypoint> boards, int movesLeft);
    /// The first way of exactly that many moves.
    std::optional<Way> search(std::span<const Waypoint> boards, int movesLeft,
                              const Patience& goOn);

    /// Since the last call.
    Work takeWork() { return std::exchange(work_, {}); }

private:
    static constexpr int noMove = 4;

    struct Slide {
        std::uint16_t parent = 0;
        std::uint8_t move = 0;
        std::uint8_t cell = 0; ///< of the tile that slides
    };
    /// The slides from one cell, but for the one that would take the last back.
    struct Choices {
        std::array<Slide, 4> slides;
        std::size_t count = 0;
    };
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
    std::array<std::array<Choices, noMove + 1>, mostCells> choices_; ///< by gap and last move
    std::vector<Candidate> candidates_;
    std::vector<PatternTable::Pending> pending_;
    std::vector<std::vector<Waypoint>> byMovesLeft_;
    Work work_;
    unsigned calls_ = 0;
    bool givenUp_ = false;
};

} // namespace statewalk::tiles
