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

/// Small tables are built in a blink. Large ones have patterns of seven tiles. They take seconds to
/// build, and then save nine tenths of a hard search.
enum class TableSize { Small, Large };

/// Smaller boards than the 15-puzzle and 3x5 need no large tables, and larger ones have no room.
bool hasLargeTables(Grid grid);

/// Returns the split for a board. It is built on first use, and then kept in memory. The blank's
/// goal cell must be in the top left quarter. Any thread may call this.
const PatternSplit& patternSplit(
    Grid grid, int blankHome, int threads, TableSize size = TableSize::Small,
    const Poll& poll = [] {});

} // namespace statewalk::tiles
