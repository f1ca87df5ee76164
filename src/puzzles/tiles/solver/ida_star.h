#pragma once

#include "puzzles/tiles/solver/move_automaton.h"
#include "puzzles/tiles/solver/pattern_view.h"
#include "puzzles/tiles/solver/slides.h"
#include "puzzles/tiles/solver/work.h"

#include <utility>

namespace statewalk::tiles {

/// A node of the IDA* search: a board, with its entry in every pattern table. A slide then needs to
/// look up only one pattern.
struct alignas(16) Waypoint {
    std::array<PatternView::Entries, 2> entries;
    std::array<std::uint8_t, mostCells> tiles{};
    std::uint8_t gap = 0;
    std::uint8_t move = 0;              ///< the move that led to this board
    std::array<std::uint8_t, 2> sums{}; ///< the sum of the entries, for each PatternView
    /// The index of the parent among the boards that were expanded together.
    std::uint16_t parent = 0;
    MoveAutomaton::Id history = 0; ///< tells which moves would lead to a duplicate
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

    /// Duplicates are pruned when they come from sequences of up to `pruningDepth` moves. With 2,
    /// that only keeps a move from being undone.
    IdaStar(Grid grid, const PatternViews& views, int pruningDepth = 2);

    [[nodiscard]] Waypoint waypointAt(State state) const;
    /// Returns, in order, the successors that the tables do not rule out. They stay valid until the
    /// next call with the same `movesLeft`.
    std::span<const Waypoint> expand(std::span<const Waypoint> boards, int movesLeft);
    /// Like expand(), for the start of a search. If the start is its own mirror image, so are its
    /// successors in pairs, and only the first of each pair is returned.
    std::span<const Waypoint> expandStart(const Waypoint& start, int movesLeft);
    /// Finds the first solution of exactly `movesLeft` moves.
    std::optional<Way> search(std::span<const Waypoint> boards, int movesLeft,
                              const Patience& goOn);

    /// Returns the node counts since the last call, and resets them.
    Work takeWork() { return std::exchange(work_, {}); }

private:
    /// A move from one board of a batch, which is being checked against the tables.
    struct Candidate {
        MoveAutomaton::Id history = 0;
        std::uint16_t parent = 0;
        Slide slide;
        std::array<PatternTable::Entry, 2> entries;
        std::array<std::uint8_t, 2> sums{};
    };

    std::size_t listSlides(std::span<const Waypoint> boards);
    template <int View>
    std::size_t keepPromising(std::span<const Waypoint> boards, std::size_t count, int movesLeft);

    const PatternViews& views_;
    const MoveAutomaton& automaton_;
    Grid grid_;
    std::vector<Candidate> candidates_;
    std::vector<PatternTable::Pending> pending_;
    std::vector<std::vector<Waypoint>> byMovesLeft_;
    Work work_;
    unsigned calls_ = 0;
    bool givenUp_ = false;
};

} // namespace statewalk::tiles
