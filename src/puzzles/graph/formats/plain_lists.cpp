#include "puzzles/graph/formats/decimal_marks.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/list_heading.h"
#include "puzzles/graph/formats/listed_edges.h"
#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <unordered_set>

namespace statewalk::graph {
namespace {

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

/// The number in "h(A) = 3".
void noteEstimateIn(const Line& line, DecimalMarks& marks) {
    if (lowerCase(line.text).starts_with("h("))
        marks.noteAmount(trimmed(line.text.substr(line.text.find_first_of(":=") + 1)), line.number);
}

ListedEdge asListed(const EdgeLine& edge, char separator) {
    const auto& [line, cells, way, joined] = edge;
    if (cells.size() < 2 || cells.size() > 3)
        refuseLine(line.number, say("%1 is not an edge. Write two names and a cost, such as "
                                    "Arad Sibiu 140. A name with spaces needs quotation marks.",
                                    quote(line.text)));
    const auto endCalled = [&edge](const std::string& name) {
        std::string inQuotes = "\"";
        for (const char letter : name)
            inQuotes.append(letter == '"' ? 2 : 1, letter);
        return EdgeEnd{readName(name, edge.line.number),
                       edge.line.text.find(inQuotes + '"') != std::string_view::npos};
    };
    return {.line = line.number,
            .from = endCalled(cells[0]),
            .to = endCalled(cells[1]),
            .cost = cells.size() == 3 ? cells[2] : "",
            .way = way,
            .delimiter = joined             ? Delimiter::Arrow
                         : separator == ' ' ? Delimiter::Spaces
                                            : Delimiter::Separator};
}

/// In "1 -> 2, 3" the 3 may be a cost or a neighbour, unless some node begins two lines.
void expectNoNumberedNeighbours(std::span<const EdgeLine> lines) {
    static const TextPattern ambiguous(R"(^\d+\D+\d+\s*,\s+\d+$)");
    std::unordered_set<std::string_view> firsts;
    for (const EdgeLine& edge : lines)
        if (!edge.joined || !ambiguous.isIn(edge.line.text) || !firsts.insert(edge.cells[0]).second)
            return;
    if (!lines.empty())
        refuseLine(lines[0].line.number,
                   say("The last number in %1 may be a cost or another neighbour. Write one edge "
                       "a line, with no comma before its cost.",
                       quote(lines[0].line.text)));
}

} // namespace

Likeness likenessToEdgeList(std::string_view text) {
    constexpr std::size_t sampled = 64'000; // bytes
    try {
        const std::vector<Line> lines = linesOf(text.substr(0, sampled));
        const char separator = likeliestSeparator(lines, 2);
        std::size_t edges = 0;
        std::size_t arrows = 0;
        for (const Line& line : lines) {
            const EdgeLine edge = edgeIn(line, separator);
            edges += edge.cells.size() == 2 || edge.hasCost();
            arrows += edge.way == Builder::Way::One;
        }
        if (2 * arrows > lines.size()) return Likeness::Certain;
        return 2 * edges > lines.size() ? Likeness::Likely : Likeness::Faint;
    } catch (const InputError&) {
        return Likeness::Faint;
    }
}

void readEdgeList(std::string_view text, Builder& builder) {
    std::vector<Line> lines;
    std::vector<Line> remarks;
    for (const Line& line : linesOf(text)) {
        const auto remark = remarkIn(line);
        if (remark) builder.add(*remark);
        (remark ? remarks : lines).push_back(line);
    }
    const char separator = likeliestSeparator(lines, 2);
    std::vector<EdgeLine> cut;
    cut.reserve(lines.size());
    for (const Line& line : lines)
        cut.push_back(edgeIn(line, separator));

    const std::span<const EdgeLine> body = withoutHeading(cut, builder);
    expectNoNumberedNeighbours(body);
    std::vector<ListedEdge> edges;
    for (const EdgeLine& edge : body)
        edges.push_back(asListed(edge, separator));
    expectOnlyNames(edges);
    expectLikeEnds(edges, "Arad Sibiu 140");
    addEdges(edges, builder);

    // In "A -> B, 1.200" the comma does not make the file a CSV file.
    const bool arrows = std::ranges::any_of(body, &EdgeLine::joined);
    DecimalMarks marks(arrows ? ' ' : separator);
    for (const ListedEdge& edge : edges)
        marks.noteAmount(edge.cost, edge.line);
    for (const Line& line : remarks)
        noteEstimateIn(line, marks);
    marks.settle(builder);
}

void readEstimateList(std::string_view text, Builder& builder) {
    const std::vector<Line> lines = linesOf(text);
    const char separator = likeliestSeparator(lines, 1);
    DecimalMarks marks(separator);
    for (const Line& line : lines) {
        if (const auto remark = remarkIn(line)) {
            builder.add(*remark);
            noteEstimateIn(line, marks);
            continue;
        }
        const Cells cells = separator == ' ' ? nameAndNumber(line.text) : cellsOf(line, separator);
        const bool heading = &line == lines.data() && lines.size() > 1 && !cells.empty() &&
                             !builder.knows(cells[0]) && !readDecimal(cells.back());
        if (heading) {
            builder.passOverTitle(line.number, line.text);
            continue;
        }
        if (cells.size() != 2)
            refuseLine(line.number, say("%1 is not a node and its estimate, such as Arad,366.",
                                        quote(line.text)));
        builder.add({line.number, cells[0], readEstimate(cells[1], line.number)});
        marks.noteAmount(cells[1], line.number);
    }
    marks.settle(builder);
}

} // namespace statewalk::graph
