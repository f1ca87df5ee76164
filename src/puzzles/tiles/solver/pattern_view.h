#pragma once

#include "model/heuristic.h"
#include "puzzles/tiles/solver/pattern_split.h"

namespace statewalk::tiles {

/// Adapts a PatternSplit to any goal, so that a few sets of tables serve every goal. Tiles are
/// identified by their goal cells, and the board is flipped until the blank's goal cell is in the
/// top left quarter.
class PatternView {
public:
    using Entries = std::array<PatternTable::Entry, mostPatterns>;

    /// With `mirrored`, rows and columns are swapped, so the same split groups the tiles another
    /// way.
    PatternView(
        Grid grid, State goal, bool mirrored, int threads, TableSize size = TableSize::Small,
        const Poll& poll = [] {});

    [[nodiscard]] Entries lookUp(State state) const;
    [[nodiscard]] static int sum(const Entries& entries);

    [[nodiscard]] int patternOf(int tile) const { return patternOf_[tile]; }
    [[nodiscard]] PatternTable::Pending slide(const Entries& entries, int tile, int from,
                                              int to) const {
        return tableOf_[tile]->slide(entries[patternOf_[tile]], seenAt_[from], seenAt_[to]);
    }

    /// Whether both views read the same tables. Then a board that one sees in the same way as the
    /// other sees a second board is its mirror image, and is just as far from the goal.
    [[nodiscard]] bool sharesTablesWith(const PatternView& other) const {
        return split_ == other.split_;
    }

    /// The tiles of each pattern.
    [[nodiscard]] const std::vector<std::vector<int>>& patterns() const { return patterns_; }

private:
    int cells_;
    const PatternSplit* split_ = nullptr;
    std::array<std::uint8_t, mostCells> seenAt_{}; ///< each cell's number in the tables
    std::array<std::uint8_t, mostCells> patternOf_{};
    std::array<const PatternTable*, mostCells> tableOf_{};
    std::vector<std::vector<int>> patterns_;
};

/// The plain view and the mirrored one. The larger of their sums is the estimate.
using PatternViews = std::array<PatternView, 2>;
PatternViews patternViews(
    Grid grid, State goal, int threads, TableSize size = TableSize::Small,
    const Poll& poll = [] {});
int patternEstimate(const PatternViews& views, State state);

/// The pattern database heuristic, `pdb`. Its tables are built at the first estimate.
Heuristic patternHeuristic(Grid grid, State goal);

} // namespace statewalk::tiles
