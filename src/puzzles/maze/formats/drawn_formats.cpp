// The formats that have one mark for each cell: plain, Berkeley and the 0/1 matrix.

#include "puzzles/maze/formats/drawing.h"
#include "puzzles/maze/formats/notation.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk::maze {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// What a format's marks mean, in lower case.
struct Legend {
    std::string_view walls;
    std::string_view floors;
    std::string_view starts;
    std::string_view goals;
    bool digitsCost = false;
    std::string advice;
};

/// One mark for each cell, with whatever stood between them left out.
struct Row {
    Line line;
    std::string marks;
    std::vector<int> offsets; ///< of each mark in the line; empty if they stand side by side

    void add(char mark, std::size_t offset) {
        marks += mark;
        offsets.push_back(static_cast<int>(offset));
        expectWithinLimit(0, marks.size());
    }
    [[nodiscard]] std::size_t offsetOf(std::size_t cell) const {
        return cell < offsets.size() ? offsets[cell] : cell;
    }
};

using Rows = std::vector<Row>;

std::string_view withoutTrailing(std::string_view text, std::string_view marks) {
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

bool uses(const Rows& rows, std::string_view marks) {
    return std::ranges::any_of(
        rows, [&](const Row& row) { return row.marks.find_first_of(marks) != nowhere; });
}

/// A spreadsheet's row, where an empty cell is floor.
Row splitCells(const Line& line) {
    Row row{line};
    const std::string_view text = withoutTrailing(line.text, " \t,;");
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\t,;", begin), text.size());
        const std::string_view cell = withoutTrailing(text.substr(begin, end - begin), " \"");
        const std::size_t mark = cell.find_first_not_of(" \"");
        if (mark != nowhere && mark + 1 < cell.size())
            refuse(line.place(begin + mark),
                   say("Tabs, commas and semicolons part the cells of a maze, but %1 is not one "
                       "cell's mark.",
                       quote(cell)));
        row.add(mark == nowhere ? ' ' : cell[mark], mark == nowhere ? begin : begin + mark);
        begin = end + 1;
    }
    return row;
}

/// Every other character is a space.
bool alternates(const Line& line) {
    const std::string_view text = trimmed(line.text);
    for (std::size_t i = 0; i < text.size(); ++i)
        if ((text[i] == ' ') != (i % 2 == 1)) return false;
    return text.size() > 1;
}

/// "S . #": the floor is dots, and every other character a space.
bool isSpacedOut(const Lines& lines) {
    const auto hasDot = [](const Line& line) { return line.text.find('.') != nowhere; };
    return lines.size() > 1 && std::ranges::all_of(lines, alternates) &&
           std::ranges::any_of(lines, hasDot);
}

/// In "# # #" or "S 1 9" the spaces may be floor, or may only keep the cells apart.
void expectSpacesToBeFloor(const Lines& lines) {
    const auto isSpaced = [](const Line& line) {
        return alternates(line) && trimmed(line.text).size() > 3;
    };
    const auto isSpacedWall = [&](const Line& line) {
        return isSpaced(line) && line.text.find_first_not_of("#% ") == nowhere;
    };
    const auto hasGaps = [](const Line& line) {
        for (std::size_t i = 1; i < line.text.size(); ++i)
            if (line.text[i] != ' ' && line.text[i - 1] != ' ') return false;
        return true;
    };
    const bool framed = isSpacedWall(lines.front()) && isSpacedWall(lines.back()) &&
                        std::ranges::all_of(lines, hasGaps);
    if (lines.size() > 1 && (framed || std::ranges::all_of(lines, isSpaced)))
        refuse(lines[0].place(1), say("These spaces may be floor, or may only keep the cells "
                                      "apart. Write every cell of floor as a dot."));
}

Row withoutSpaces(const Line& line) {
    Row row{line};
    for (std::size_t i = 0; i < line.text.size(); ++i)
        if (line.text[i] != ' ' && line.text[i] != '\t') row.add(line.text[i], i);
    return row;
}

Rows rowsOf(const Lines& lines) {
    const bool parted = std::ranges::any_of(lines, [](const Line& line) {
        const std::string_view text = withoutTrailing(line.text, " \t");
        return std::ranges::any_of("\t,;",
                                   [&](char mark) { return mark && text.find(mark) != nowhere; });
    });
    Rows rows;
    for (const Line& line : lines) {
        Row row =
            parted ? splitCells(line) : Row{line, std::string(withoutTrailing(line.text, " \t"))};
        if (!row.marks.empty()) rows.push_back(std::move(row));
    }
    return rows;
}

std::size_t widthOf(const Rows& rows) {
    std::size_t width = 0;
    for (const Row& row : rows)
        width = std::max(width, row.marks.size());
    expectWithinLimit(rows.size(), width);
    return width;
}

/// Editors trim the spaces at the end of a row, and so all of a row that is only floor.
/// An empty line is no such row in a maze with a wall all round, or in double-spaced text.
Rows withTrimmedFloor(const Rows& rows) {
    const std::size_t width = widthOf(rows);
    const auto isWalledIn = [](const Row& row) {
        return row.marks.find_first_of("#%") == 0 &&
               row.marks.find_last_of("#%") + 1 == row.marks.size();
    };
    const auto follows = [](const Row& a, const Row& b) {
        return a.line.number + 1 == b.line.number;
    };
    const bool doubleSpaced =
        rows.size() > 2 && std::ranges::adjacent_find(rows, follows) == rows.end();
    const bool gapsAreRows = !doubleSpaced && !std::ranges::all_of(rows, isWalledIn);
    Rows whole;
    for (const Row& row : rows) {
        while (gapsAreRows && !whole.empty() && !follows(whole.back(), row)) {
            whole.push_back({{.number = whole.back().line.number + 1}, std::string(width, ' ')});
            expectWithinLimit(whole.size(), width);
        }
        whole.emplace_back(row).marks.resize(width, ' ');
    }
    return whole;
}

/// Where the floor is partly spaces, a row may end in some.
void keepTypedSpaces(Rows& rows) {
    const std::size_t width = widthOf(rows);
    const bool mixed = uses(rows, " ");
    for (Row& row : rows)
        if (row.line.text.size() == width || (mixed && row.line.text.size() > width))
            row.marks.resize(width, ' ');
}

/// How much of this is the ".0" or ".000e+00" that a program writes after a whole number.
std::size_t idleDecimalsAt(std::string_view text) {
    if (!text.starts_with(".0")) return 0;
    std::size_t end = std::min(text.find_first_not_of('0', 1), text.size());
    if (lowerCase(text.substr(end, 4)) == "e+00") end += 4;
    const bool endsNumber = end == text.size() || text[end] < '0' || text[end] > '9';
    return endsNumber ? end : 0;
}

/// Reads rows by a legend.
class MarkReader {
public:
    explicit MarkReader(Legend legend) : legend_(std::move(legend)) {}

    Drawing read(const Rows& rows) {
        if (widthOf(rows) == 0) throw InputError(say("There are no cells in it."));
        const std::size_t width = rows[0].marks.size();
        std::vector<std::uint8_t> costs;
        for (int number = 0; const Row& row : rows) {
            for (int column = 0; const char mark : lowerCase(row.marks))
                costs.push_back(costOf(mark, row, {number, column++}));
            if (row.marks.size() != width) refuseUnequalRow(row.line, row.marks.size(), width);
            ++number;
        }
        drawing_.grid = std::make_shared<Grid>(static_cast<int>(width), std::move(costs));
        return drawing_;
    }

private:
    std::uint8_t costOf(char mark, const Row& row, Cell cell) {
        const auto isIn = [mark](std::string_view marks) {
            return std::ranges::count(marks, mark) > 0;
        };
        if (isIn(legend_.walls)) return wall;
        if (isIn(legend_.floors)) return plainFloor;
        if (legend_.digitsCost && mark >= '1' && mark <= '9') return mark - '0';

        const std::size_t offset = row.offsetOf(cell.column);
        if (isIn(legend_.starts)) {
            if (drawing_.start)
                refuse(row.line.place(offset), say("This is a second start. The first is at %1.",
                                                   writeCell(*drawing_.start)));
            drawing_.start = cell;
        } else if (isIn(legend_.goals)) {
            drawing_.goals.push_back(cell);
        } else {
            refuse(row.line.place(offset),
                   say("%1 means nothing here. %2", row.line.quoteAt(offset), legend_.advice));
        }
        return plainFloor;
    }

    Legend legend_;
    Drawing drawing_;
};

} // namespace

Drawing readPlain(const Lines& lines) {
    Rows rows;
    if (isSpacedOut(lines)) {
        std::ranges::transform(lines, std::back_inserter(rows), withoutSpaces);
    } else {
        expectSpacesToBeFloor(lines);
        rows = rowsOf(lines);
        const bool floorIsSpaces =
            !uses(rows, ".") && (uses(rows, " ") || !uses(rows, "123456789"));
        if (floorIsSpaces)
            rows = withTrimmedFloor(rows);
        else
            keepTypedSpaces(rows);
    }
    return MarkReader({.walls = "#%",
                       .floors = ". ",
                       .starts = "sa",
                       .goals = uses(rows, "gbGB") ? "gb" : "e", // beside G, an E might be an enemy
                       .digitsCost = true,
                       .advice = say("Use # for a wall, a space or a dot for floor, 1 to 9 for a "
                                     "cost, S for the start and G for the goal.")})
        .read(rows);
}

Drawing readBerkeley(const Lines& lines) {
    return MarkReader({.walls = "%#",
                       .floors = " og", // capsules and ghosts stand on the floor
                       .starts = "p",
                       .goals = ".",
                       .advice = say("A Berkeley layout has % for a wall, a space for floor, P for "
                                     "the start and a dot for the target.")})
        .read(withTrimmedFloor(rowsOf(lines)));
}

Drawing readMatrix(const Lines& lines) {
    constexpr std::string_view between = " \t,;\"'[({";
    constexpr std::string_view rowEnds = "])}/|";
    Rows rows;
    for (const Line& line : lines) {
        Row row{line};
        for (std::size_t i = 0; i <= line.text.size(); ++i) {
            if (i < line.text.size() && rowEnds.find(line.text[i]) == nowhere) {
                if (between.find(line.text[i]) != nowhere) continue;
                row.add(line.text[i], i);
                i += idleDecimalsAt(line.text.substr(i + 1));
            } else if (!row.marks.empty()) {
                rows.push_back(std::exchange(row, {line}));
                expectWithinLimit(rows.size(), 0);
            }
        }
    }
    return MarkReader({.walls = "1",
                       .floors = "0",
                       .starts = "sa",
                       .goals = uses(rows, "gbGB") ? "gb" : "e",
                       .advice = say("A matrix has 1 for a wall and 0 for floor.")})
        .read(rows);
}

} // namespace statewalk::maze
