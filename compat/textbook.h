#pragma once

// In release 1.0 these functions gave the 8-puzzle's published costs.

#include "analysis/search_config.h"
#include "puzzles/catalog.h"

namespace statewalk {

inline const PublishedCosts& textbookCosts() {
    static const PublishedCosts costs = makePuzzle({"tiles"})->publishedCosts().value();
    return costs;
}

inline PuzzlePtr asInTextbook(const Puzzle& puzzle) {
    return puzzle.publishedCosts().value_or(PublishedCosts()).puzzle;
}

inline std::vector<int> textbookDepths() {
    return textbookCosts().depths;
}

inline std::optional<double> textbookFigure(const SearchConfig& config, int depth) {
    return textbookCosts().meanAt(config.name(), depth);
}

inline std::string textbookCredit() {
    return textbookCosts().credit;
}

} // namespace statewalk
