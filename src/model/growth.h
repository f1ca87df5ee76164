#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace statewalk {

class Puzzle;

/// How a puzzle's space grows with its size.
struct Growth {
    /// The figures for one size of the puzzle.
    struct Row {
        std::string size;
        double states = 0;
        double moves = 0;
        std::optional<double> shortest;
        /// The puzzle to solve to find `shortest`, when no formula gives it.
        std::shared_ptr<const Puzzle> problem;
        bool current = false;
    };

    std::string sizeTitle; ///< "Rings"
    std::string lesson;    ///< what to notice, in a sentence or two
    std::vector<Row> rows;
};

} // namespace statewalk
