#include "model/csv_reader.h"
#include "model/input_error.h"
#include "model/message.h"
#include "model/text.h"
#include "puzzles/graph/formats.h"

#include <algorithm>
#include <array>

namespace statewalk::graph {
namespace {

using Cells = std::vector<std::string>;
using Way = Builder::Way;

struct Line {
    int number = 0;
    std::string_view text;
};

/// The lines that say something, without their comments.
std::vector<Line> linesOf(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = trimmed(line.substr(0, std::min(line.find(" # "), line.find(" % "))));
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

/// The one that best cuts the first lines into so many names and a number.
char likeliestSeparator(std::span<const Line> lines, std::size_t names) {
    const auto fit = [&](char separator) {
        int score = 0;
        for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 20))) {
            try {
                const Cells cells = cellsOf(line, separator);
                score += cells.size() == names + 1 ? 2 + readDecimal(cells.back()).has_value()
                                                   : 2 * (cells.size() == 2);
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

/// Parts "Rimnicu Vilcea: 80" into the name and the number, if it ends in one.
Cells nameAndNumber(std::string_view text) {
    text = trimmed(text);
    const std::size_t gap = text.find_last_of(" \t:=");
    if (gap == std::string_view::npos || !readDecimal(text.substr(gap + 1)))
        return {unquoted(text)};
    return {unquoted(text.substr(0, text.find_last_not_of(" \t:=,;", gap) + 1)),
            std::string(text.substr(gap + 1))};
}

struct WrittenEdge {
    Cells cells;
    Way way = Way::Usual;

    [[nodiscard]] bool hasCost() const { return cells.size() == 3 && readDecimal(cells[2]); }
};

WrittenEdge edgeIn(const Line& line, char separator) {
    constexpr std::array<std::pair<std::string_view, Way>, 6> arrows{{{"<->", Way::Both},
                                                                      {"-->", Way::One},
                                                                      {"->", Way::One},
                                                                      {"→", Way::One},
                                                                      {"--", Way::Both},
                                                                      {" - ", Way::Usual}}};
    WrittenEdge edge{cellsOf(line, separator)};
    if (edge.hasCost() && separator != ' ') return edge;
    for (const auto& [arrow, way] : arrows) {
        const std::size_t at = line.text.find(arrow);
        if (at == std::string_view::npos ||
            std::ranges::count(line.text.substr(0, at), '"') % 2 == 1)
            continue;
        edge = {nameAndNumber(line.text.substr(at + arrow.size())), way};
        edge.cells.insert(edge.cells.begin(), unquoted(line.text.substr(0, at)));
        break;
    }
    return edge;
}

/// "start: A", "goal: B" or "h(A) = 3".
std::optional<Builder::Remark> remarkIn(const Line& line) {
    const std::size_t mark = line.text.find_first_of(":=");
    if (mark == std::string_view::npos) return {};
    const std::string_view subject = trimmed(line.text.substr(0, mark));
    const std::string_view rest = trimmed(line.text.substr(mark + 1));
    const std::string key = lowerCase(subject);
    if (key == "start" || key == "goal")
        return {{.line = line.number,
                 .node = unquoted(rest),
                 .start = key == "start",
                 .goal = key == "goal"}};
    if (!key.starts_with("h(") || !key.ends_with(')')) return {};
    return {{line.number, unquoted(subject.substr(2, subject.size() - 3)),
             readEstimate(rest, line.number)}};
}

/// "Town A,Town B": one word for both columns, which begins no name below them.
bool headsTwoColumns(const Cells& first, std::span<const Line> rest, char separator) {
    const std::string stem = first[0].substr(0, first[0].size() - 1);
    if (stem.size() < 3 || first[1].size() != first[0].size() || !first[1].starts_with(stem))
        return false;
    return std::ranges::none_of(rest, [&](const Line& line) {
        return std::ranges::any_of(edgeIn(line, separator).cells,
                                   [&](const std::string& name) { return name.starts_with(stem); });
    });
}

/// A first line is a title if it is unlike the next, and does not begin with a node.
bool isTitle(std::span<const Line> lines, char separator) {
    if (lines.size() < 2) return false;
    const WrittenEdge first = edgeIn(lines[0], separator);
    if (first.hasCost()) return false;
    if (first.cells.size() == 2 && !edgeIn(lines[1], separator).hasCost())
        return headsTwoColumns(first.cells, lines.subspan(1), separator);
    // A long line may mention nodes and still be a title, unless it ends in a cost as well.
    const bool prose = first.cells.size() > 3 && !readDecimal(first.cells.back());
    Cells names = prose ? Cells() : first.cells;
    if (names.size() > 3) names.pop_back();
    return std::ranges::none_of(lines.subspan(1), [&](const Line& line) {
        const Cells cells = edgeIn(line, separator).cells;
        return std::ranges::find_first_of(cells, names) != cells.end();
    });
}

/// A header that has lost a column must not pass for an edge.
void expectNoHeader(const Line& line, char separator) {
    const Cells cells = cellsOf(line, separator);
    const auto headings = std::ranges::count_if(cells, [](const std::string& cell) {
        const std::string word = lowerCase(cell);
        return word == "from" || word == "to" || word == "cost";
    });
    if (cells.size() == 2 && headings == 2)
        refuseLine(line.number, say("A column is missing. The header must be from,to,cost."));
}

} // namespace

void readEdgeList(std::string_view text, Builder& builder) {
    std::vector<Line> lines;
    for (const Line& line : linesOf(text)) {
        if (const auto remark = remarkIn(line))
            builder.add(*remark);
        else
            lines.push_back(line);
    }
    const char separator = likeliestSeparator(lines, 2);
    if (!lines.empty()) expectNoHeader(lines[0], separator);
    std::optional<bool> costed;
    for (const Line& line : std::span(lines).subspan(isTitle(lines, separator) ? 1 : 0)) {
        const auto [cells, way] = edgeIn(line, separator);
        if (cells.size() < 2 || cells.size() > 3)
            refuseLine(line.number, say("%1 is not an edge. Write two names and a cost, such as "
                                        "Arad Sibiu 140. A name with spaces needs quotation marks.",
                                        quote(line.text)));
        builder.addEdge(line.number, cells[0], cells[1], cells.size() == 3 ? cells[2] : "", way);
        if (costed == (cells.size() == 2))
            refuseLine(line.number, say("Some edges have a cost and some have none. Give a cost "
                                        "for every edge, or for none."));
        costed = cells.size() == 3;
    }
}

void readEstimateList(std::string_view text, Builder& builder) {
    const std::vector<Line> lines = linesOf(text);
    const char separator = likeliestSeparator(lines, 1);
    for (const Line& line : lines) {
        if (const auto remark = remarkIn(line)) {
            builder.add(*remark);
            continue;
        }
        const Cells cells = separator == ' ' ? nameAndNumber(line.text) : cellsOf(line, separator);
        const bool heading = &line == lines.data() && lines.size() > 1 && !cells.empty() &&
                             !builder.knows(cells[0]) && !readDecimal(cells.back());
        if (heading) continue;
        if (cells.size() != 2)
            refuseLine(line.number, say("%1 is not a node and its estimate, such as Arad,366.",
                                        quote(line.text)));
        builder.add({line.number, cells[0], readEstimate(cells[1], line.number)});
    }
}

} // namespace statewalk::graph
