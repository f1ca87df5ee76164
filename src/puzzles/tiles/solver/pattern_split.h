#pragma once

#include "puzzles/tiles/solver/pattern_table.h"

namespace statewalk::tiles {

constexpr int mostPatterns = 6;

/// All the tiles of a board, split into patterns by where their homes are.
struct PatternSplit {
    std::vector<std::vector<int>> homes;
    std::vector<PatternTable> tables;
};

/// Built when first asked for, and then kept in memory. The blank's home must be in the top left
/// quarter. Any thread may ask.
const PatternSplit& patternSplit(Grid grid, int blankHome, int threads);

} // namespace statewalk::tiles
