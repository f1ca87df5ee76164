#include "puzzles/maze/formats/drawing.h"

#include "puzzles/maze/formats/likeness.h"
#include "puzzles/maze/formats/notation.h"
#include "text/csv_reader.h"
#include "text/decode.h"
#include "text/drawn_grid.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>

namespace statewalk::maze {
namespace {

/// A header, a matrix's brackets, or lines that name the start and the goals.
constexpr std::size_t mostOtherLines = 3 + mostGoals;

bool beginsWith(const Line& line, std::string_view word) {
    return lowerCase(trimmed(line.text).substr(0, word.size())) == word;
}

/// Which characters a text uses.
class Alphabet {
public:
    explicit Alphabet(const Lines& lines) {
        std::array<bool, 256> seen{};
        for (const Line& line : lines)
            for (const unsigned char byte : line.text)
                seen[byte] = true;
        for (std::size_t byte = 0; byte < seen.size(); ++byte)
            if (seen[byte]) used_ += static_cast<char>(byte);
        used_ = lowerCase(used_);
    }

    [[nodiscard]] bool hasAny(std::string_view marks) const {
        return used_.find_first_of(marks) != std::string::npos;
    }

private:
    std::string used_;
};

Drawing readGrid(const Lines& lines) {
    const Alphabet used(lines);
    const bool onlyOnes = used.hasAny("1") && !used.hasAny(".sgab");
    if (!used.hasAny("#%23456789") && (used.hasAny("0") || onlyOnes)) return readMatrix(lines);
    if (used.hasAny("%") ? !used.hasAny("sa#") || used.hasAny("p")
                         : used.hasAny("p") && !used.hasAny("sgab"))
        return readBerkeley(lines);
    return readPlain(lines);
}

/// A line of a few numbers, which is no row of the maze if a solid wall parts it from the rest.
void expectNoNumbersOutside(const Lines& lines) {
    const auto isNumbers = [](const Line& line) {
        return line.text.find_first_not_of("0123456789 \t") == std::string_view::npos;
    };
    const auto inner = std::ranges::find_if_not(lines, isNumbers);
    if (inner == lines.begin() || inner == lines.end()) return;
    const std::string_view wallRow = trimmed(inner->text);
    if (wallRow.find_first_not_of("#%") == std::string_view::npos &&
        trimmed(lines.front().text).size() < wallRow.size())
        refuseLine(lines.front().number,
                   say("%1 is neither a row of the maze nor its size. Please take it out.",
                       quote(lines.front().text)));
}

/// Empty unless the first line gives the size of the maze under it, in either order.
std::optional<Drawing> readUnderSize(const Lines& lines) {
    static const TextPattern size(R"(\A\s*\d{1,4}(([ \t,;]+| ?x ?)\d{1,4})?[ \t,;]*\z)");
    if (lines.size() < 3 || !size.isIn(lines[0].text)) return {};
    const std::vector<std::string_view> sides = numbersIn(lines[0].text);
    const Cell given{readWholeNumber(sides.front()).value_or(0),
                     readWholeNumber(sides.back()).value_or(0)};
    const int rows = static_cast<int>(lines.size()) - 1;
    if (given.row != rows && given.column != rows) return {};
    Drawing drawing = readGrid({lines.begin() + 1, lines.end()});
    const Cell found{drawing.grid->rows(), drawing.grid->columns()};
    if (found != given && found != Cell{given.column, given.row}) return {};
    return drawing;
}

Drawing readWholeGrid(const Lines& lines) {
    if (auto drawing = readUnderSize(lines)) return *drawing;
    expectNoNumbersOutside(lines);
    expectNoNumbersOutside(Lines(lines.rbegin(), lines.rend()));
    return readGrid(lines);
}

Drawing readNamedMatrix(std::string_view rows) {
    Lines lines;
    forEachLine(rows, [&](const Line& line) {
        if (line.text.find('=') != std::string_view::npos)
            refuseLine(line.number, say("Only the matrix of a program is read. Take this line out, "
                                        "and give the start and the goal counted from 1."));
        lines.push_back(line);
    });
    return readMatrix(lines);
}

/// Takes a last line such as "goal (2,5)".
std::optional<Cell> takeNamedCell(Lines& lines, std::string_view name) {
    if (lines.size() < 2 || !beginsWith(lines.back(), name)) return {};
    const Line line = lines.back();
    lines.pop_back();
    return blaming(say("Line %1 should name a cell.", line.number),
                   [&] { return readCell(trimmed(line.text).substr(name.size())); });
}

} // namespace

std::string Line::quoteAt(std::size_t offset) const {
    std::size_t end = offset + 1;
    while (end < text.size() && (text[end] & 0xc0) == 0x80)
        ++end;
    return quote(text.substr(offset, end - offset));
}

void forEachLine(std::string_view text, const std::function<void(const Line&)>& visit) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!trimmed(line).empty()) visit({line, number});
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
}

void refuseUnequalRow(const Line& line, std::size_t cells, std::size_t expected) {
    throw InputError(say("Line %1: The rows are of unequal length. This one has a length of %2, "
                         "and it should be %3.",
                         line.number, cells, expected));
}

std::optional<std::string> rowsOfNamedMatrix(std::string_view text) {
    static const TextPattern name(
        R"(\A((?:\s*(?:#|//|import ).*\n)*\s*\w[\w \[\]]*=\s*(?:[\w.]+\()?)\s*[\[{(])");
    const auto opening = name.find(text);
    if (!opening) return {};
    std::string rows(text);
    bool inComment = false;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::string_view rest = text.substr(at);
        inComment =
            rest[0] != '\n' && (inComment || rest.starts_with("# ") || rest.starts_with("//"));
        if (rest[0] != '\n' && (inComment || at < opening->size())) rows[at] = ' ';
    }
    return rows;
}

Drawing readDrawing(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    Lines lines;
    forEachLine(text, [&](const Line& line) {
        if (lines.empty() && beginsWith(line, "version"))
            throw InputError(say("This is a list of problems for a map, and not a map. Give the "
                                 "map with --file, and this with --scenario."));
        lines.push_back(line);
        if (lines.size() > longestSide + mostOtherLines) expectWithinLimit(lines.size(), 0);
    });
    if (lines.empty()) throw InputError(say("The text is empty."));
    if (const auto rows = rowsOfNamedMatrix(text)) return readNamedMatrix(*rows);
    if (beginsWith(lines[0], "type")) return readMovingAi(lines);
    if (drawn_grid::hasThinWalls(text))
        throw InputError(say("This maze has thin walls between its cells, and Statewalk does not "
                             "read those. Draw each wall as a cell of its own, with #."));

    std::vector<Cell> goals;
    const auto takeGoals = [&] {
        while (const auto goal = takeNamedCell(lines, "goal"))
            goals.push_back(*goal);
    };
    takeGoals();
    const auto start = takeNamedCell(lines, "start");
    takeGoals();
    Drawing drawing = readWholeGrid(lines);
    if (start && drawing.start)
        throw InputError(say("The start is given twice: in the grid, and under it."));
    if (start) drawing.start = start;
    drawing.goals.insert(drawing.goals.end(), goals.begin(), goals.end());
    return drawing;
}

} // namespace statewalk::maze
