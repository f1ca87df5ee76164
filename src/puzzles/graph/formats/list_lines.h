#pragma once

#include "puzzles/graph/formats/builder.h"

// Cuts the text of a plain list into lines and cells. Whatever finds a fault throws InputError.
namespace statewalk::graph {

using Cells = std::vector<std::string>;

struct Line {
    int number = 0;
    std::string_view text;
};

/// The lines that say something, without their comments.
std::vector<Line> linesOf(std::string_view text);

Cells cellsOf(const Line& line, char separator);

/// The one that best cuts the first lines into so many names and a number.
char likeliestSeparator(std::span<const Line> lines, std::size_t names);

std::string unquoted(std::string_view text);

/// Parts "Rimnicu Vilcea: 80" into the name and the number, if it ends in one.
Cells nameAndNumber(std::string_view text);

/// A line, cut as if it were an edge.
struct EdgeLine {
    Line line;
    Cells cells;
    Builder::Way way = Builder::Way::Usual;
    bool joined = false; ///< an arrow or a dash stands between the names

    [[nodiscard]] bool hasCost() const;
};

EdgeLine edgeIn(Line line, char separator);

} // namespace statewalk::graph
