#pragma once

// Russell and Norvig's measurements on the 8-puzzle, to set beside our own.

#include "analysis/search_config.h"

namespace statewalk {

/// The puzzle with the book's goal, or null if it is not the 8-puzzle.
PuzzlePtr asInTextbook(const Puzzle& puzzle);

std::vector<int> textbookDepths();
/// Mean nodes generated, where the book gives it.
std::optional<double> textbookFigure(const SearchConfig& config, int depth);
std::string textbookCredit();

} // namespace statewalk
