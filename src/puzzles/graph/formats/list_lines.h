#pragma once

#include "puzzles/graph/formats/builder.h"

// Functions that split a plain list into lines and cells. They throw InputError for bad text.
namespace statewalk::graph {

using Cells = std::vector<std::string>;

/// One line of a file, with its line number.
struct Line {
    int number = 0;
    std::string_view text;
};

/// Splits a text into lines, leaving out comments and blank lines.
std::vector<Line> linesOf(std::string_view text);

Cells cellsOf(const Line& line, char separator);

/// Guesses the separator: the one that best splits the first lines into `names` names and a number.
char likeliestSeparator(std::span<const Line> lines, std::size_t names);

std::string unquoted(std::string_view text);

/// Splits a text such as "Rimnicu Vilcea: 80" into the name and the number, if it ends in a number.
Cells nameAndNumber(std::string_view text);

/// A line of a list, split into cells as if it were an edge.
struct EdgeLine {
    Line line;
    Cells cells;
    Builder::Way way = Builder::Way::Usual;
    bool joined = false; ///< an arrow or a dash stands between the names

    [[nodiscard]] bool hasCost() const;
};

EdgeLine edgeIn(Line line, char separator);

} // namespace statewalk::graph
