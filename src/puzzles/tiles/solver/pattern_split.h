#pragma once

#include "puzzles/tiles/solver/pattern_table.h"

namespace statewalk::tiles {

constexpr int mostPatterns = 6;

/// A division of all the tiles into patterns, with a table for each. Tiles are grouped by their
/// homes, which are their cells in the goal.
struct PatternSplit {
    std::vector<std::vector<int>> homes;
    std::vector<PatternTable> tables;
};

/// Returns the split for a board. It is built on first use, and then kept in memory. The blank's
/// goal cell must be in the top left quarter. Any thread may call this.
const PatternSplit& patternSplit(Grid grid, int blankHome, int threads);

} // namespace statewalk::tiles
