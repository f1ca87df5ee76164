#include "puzzles/graph/formats/edge_spellings.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/list_heading.h"
#include "puzzles/graph/formats/list_remarks.h"
#include "puzzles/graph/formats/listed_edges.h"
#include "puzzles/graph/formats/matrix.h"
#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <unordered_set>

namespace statewalk::graph {
namespace {

/// Some courses end a list with the line END OF INPUT.
void dropEndMark(std::vector<Line>& lines, Builder& builder) {
    static const TextPattern endMark(R"(\A(end of (input|file)|end|eof)\z)");
    if (lines.size() < 2 || !endMark.isIn(lines.back().text)) return;
    builder.note(say("Line %1 was read as the end of the list.", lines.back().number));
    lines.pop_back();
}

std::vector<EdgeLine> edgesIn(std::span<const Line> lines, char separator) {
    std::vector<EdgeLine> edges;
    edges.reserve(lines.size());
    for (const Line& line : lines)
        edges.push_back(edgeIn(line, separator));
    applySpelling(edges);
    return edges;
}

bool isLikeMatrixRow(std::string_view text) {
    const Cells words = wordsOf(text, " \t,;|");
    return words.size() > 3 && std::all_of(words.begin() + 1, words.end(), isMatrixCell);
}

ListedEdge asListed(const EdgeLine& edge, char separator) {
    const auto& [line, cells, way, joined] = edge;
    if (cells.size() != 2 && cells.size() != 3 && isLikeMatrixRow(line.text))
        refuseLine(line.number,
                   say("%1 is not an edge, such as Arad Sibiu 140. If this is an adjacency "
                       "matrix, it needs as many rows as columns, and the same names "
                       "along its top and its side.",
                       quote(line.text)));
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

/// "h G 0" could be an edge from a node called h, but is far likelier an estimate.
void expectNoEstimatesAsEdges(std::span<const ListedEdge> edges) {
    for (const ListedEdge& edge : edges) {
        const std::string word = edge.cost == "0" ? lowerCase(edge.from.name) : "";
        if (word != "h" && word != "heuristic" && word != "estimate") continue;
        if (std::ranges::any_of(
                edges, [&](const ListedEdge& other) { return other.to.name == edge.from.name; }))
            return;
        refuseLine(edge.line, say("This line may be an edge from a node called %1, or an estimate. "
                                  "Write an estimate as h(%2)=0, or give the node another name.",
                                  quote(edge.from.name), edge.to.name));
    }
}

} // namespace

Likeness likenessToEdgeList(std::string_view text) {
    constexpr std::size_t sampled = 64'000; // bytes
    try {
        std::vector<Line> lines = linesOf(text.substr(0, sampled));
        std::erase_if(lines, isRemark);
        const char separator = likeliestSeparator(lines, 2);
        std::size_t edges = 0;
        std::size_t arrows = 0;
        for (const EdgeLine& edge : edgesIn(lines, separator)) {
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
    std::vector<Line> lines = linesOf(text);
    dropEndMark(lines, builder);
    std::vector<Line> remarks;
    std::ranges::copy_if(lines, std::back_inserter(remarks), isRemark);
    std::erase_if(lines, isRemark);
    const char separator = likeliestSeparator(lines, 2);
    const std::vector<EdgeLine> cut = edgesIn(lines, separator);

    const std::span<const EdgeLine> body = withoutHeading(cut, builder);
    expectNoNumberedNeighbours(body);
    std::vector<ListedEdge> edges;
    for (const EdgeLine& edge : body)
        edges.push_back(asListed(edge, separator));
    expectOnlyNames(edges);
    expectNoEstimatesAsEdges(edges);
    expectLikeEnds(edges, "Arad Sibiu 140");
    addEdges(edges, builder);

    // In "A -> B, 1.200" the comma does not make the file a CSV file.
    const bool arrows = std::ranges::any_of(body, &EdgeLine::joined);
    DecimalMarks marks(arrows ? ' ' : separator);
    for (const ListedEdge& edge : edges)
        marks.noteAmount(edge.cost, edge.line);
    for (const Line& remark : remarks)
        readRemark(remark, builder, marks);
    marks.settle(builder);
}

void readEstimateList(std::string_view text, Builder& builder) {
    std::vector<Line> lines = linesOf(text);
    dropEndMark(lines, builder);
    const char separator = likeliestSeparator(lines, 1);
    DecimalMarks marks(separator);
    for (const Line& line : lines) {
        if (isRemark(line)) {
            readRemark(line, builder, marks);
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
