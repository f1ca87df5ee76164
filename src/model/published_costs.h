#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace statewalk {

class Puzzle;

/// A book's measurements of searches on one puzzle, which an experiment shows beside its own.
struct PublishedCosts {
    std::shared_ptr<const Puzzle> puzzle; ///< with the goal that the book uses
    std::vector<int> depths;              ///< the lengths of solution that were measured
    /// The mean number of nodes generated at each depth, under a name such as "astar-manhattan".
    std::map<std::string, std::vector<double>> meanNodes;
    std::string credit;       ///< a sentence that names the book
    std::string introduction; ///< what the window says above the comparison

    /// One figure of the table. Empty if the book does not give it.
    [[nodiscard]] std::optional<double> meanAt(const std::string& search, int depth) const {
        const auto row = std::ranges::find(depths, depth);
        if (row == depths.end() || !meanNodes.contains(search)) return {};
        return meanNodes.at(search).at(row - depths.begin());
    }
};

} // namespace statewalk
