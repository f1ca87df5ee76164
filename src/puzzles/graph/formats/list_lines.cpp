#include "puzzles/graph/formats/list_lines.h"

#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace statewalk::graph {

std::vector<Line> linesOf(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = trimmed(line.substr(0, std::min(line.find(" # "), line.find(" % "))));
        expectNoCellError(line, number);
        if (line.find_first_not_of(",; \t") != std::string_view::npos && !isCommentLine(line))
            lines.push_back({number, line});
        if (lines.size() > mostEdges + mostNodes)
            refuseLine(number, say("The graph has more than the limit of %1 edges.",
                                   writeCount(mostEdges)));
    }
    return lines;
}

Cells cellsOf(const Line& line, char separator) {
    std::string text(line.text);
    if (separator == ' ') std::ranges::replace(text, '\t', ' ');
    Cells cells = CsvReader(text, separator, line.number).next().value_or(CsvRow{}).cells;
    if (separator == '\t') std::erase(cells, ""); // tabs that only line things up
    return cells;
}

char likeliestSeparator(std::span<const Line> lines, std::size_t names) {
    const auto fit = [&](char separator) {
        int score = 0;
        for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 20))) {
            try {
                const Cells cells = cellsOf(line, separator);
                score += cells.size() == names + 1 ? 2 + readDecimal(cells.back()).has_value()
                                                   : 2 * (cells.size() == 2);
                score -= std::ranges::any_of(cells, hasLooseBracket) ? 1 : 0;
            } catch (const InputError&) {
                --score;
            }
        }
        return score;
    };
    return std::ranges::max({'\t', ';', ',', ' '}, {}, fit);
}

std::string unquoted(std::string_view text) {
    text = trimmed(text);
    const bool quoted = text.size() > 1 && text.starts_with('"') && text.ends_with('"');
    return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

Cells nameAndNumber(std::string_view text) {
    text = trimmed(text);
    const std::size_t gap = text.find_last_of(" \t:=");
    if (gap == std::string_view::npos || !readDecimal(text.substr(gap + 1)))
        return {unquoted(text)};
    return {unquoted(text.substr(0, text.find_last_not_of(" \t:=,;", gap) + 1)),
            std::string(text.substr(gap + 1))};
}

bool EdgeLine::hasCost() const {
    return cells.size() == 3 && readDecimal(cells[2]);
}

EdgeLine edgeIn(Line line, char separator) {
    using Way = Builder::Way;
    constexpr std::array<std::pair<std::string_view, Way>, 7> arrows{{{"<->", Way::Both},
                                                                      {"<-->", Way::Both},
                                                                      {"-->", Way::One},
                                                                      {"->", Way::One},
                                                                      {"→", Way::One},
                                                                      {"--", Way::Both},
                                                                      {" - ", Way::Usual}}};
    // Programmers end a line with a semicolon, and spreadsheets with their empty cells.
    line.text = line.text.substr(0, line.text.find_last_not_of(",; \t") + 1);
    EdgeLine edge{line, cellsOf(line, separator)};
    if (edge.hasCost() && separator != ' ') return edge;
    for (const auto& [arrow, way] : arrows) {
        const std::size_t at = line.text.find(arrow);
        if (at == std::string_view::npos ||
            std::ranges::count(line.text.substr(0, at), '"') % 2 == 1)
            continue;
        edge = {line, nameAndNumber(line.text.substr(at + arrow.size())), way, true};
        edge.cells.insert(edge.cells.begin(), unquoted(line.text.substr(0, at)));
        break;
    }
    return edge;
}

} // namespace statewalk::graph
