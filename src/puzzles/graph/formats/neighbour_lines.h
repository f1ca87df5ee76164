#pragma once

#include "puzzles/graph/formats/list_lines.h"

#include <unordered_set>

namespace statewalk::graph {

/// A line of a neighbour list, such as "A: B C" or "A -> B, C".
struct NeighbourLine {
    int number = 0;
    std::string node;
    std::string_view neighbours;
};

/// A text that is a neighbour list, split into its lines.
struct NeighbourList {
    std::optional<Line> title;
    std::vector<NeighbourLine> lines;
    std::unordered_set<std::string> heads; ///< the nodes that begin a line
    bool numbered = false;                 ///< whether any of those is a number
    bool pairs = false; ///< each neighbour has a comma and its cost, as in "1 2,7 3,9"
};

/// Empty if the lines are no neighbour list, or could as well be one edge each.
std::optional<NeighbourList> asNeighbourList(std::span<const Line> lines);

/// A name without its single or double quotation marks.
std::string bareName(std::string_view text);

/// Splits a text at those of the `marks` that are outside brackets and quotation marks.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, std::string_view marks);

} // namespace statewalk::graph
