// A line for each node, with the nodes that its one-way edges lead to.

#include "puzzles/graph/formats/edge_spellings.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/list_remarks.h"
#include "puzzles/graph/formats/listed_edges.h"
#include "puzzles/graph/formats/neighbour_checks.h"
#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

std::string_view insideOf(std::string_view text, std::string_view pairs) {
    for (; !pairs.empty(); pairs.remove_prefix(2))
        if (text.size() > 1 && text.front() == pairs[0] && text.back() == pairs[1] &&
            splitOutsideBrackets(text, " \t,").size() == 1)
            return trimmed(text.substr(1, text.size() - 2));
    return text;
}

/// The neighbours, without the brackets round them all.
std::string_view entriesOf(const NeighbourLine& line) {
    return insideOf(line.neighbours.substr(0, line.neighbours.find_last_not_of(",; \t") + 1),
                    "[]{}");
}

class NeighbourReader {
public:
    explicit NeighbourReader(const NeighbourList& list) : list_(list) {
        const auto hasCommas = [](const NeighbourLine& line) {
            return splitOutsideBrackets(entriesOf(line), ",;").size() > 1;
        };
        const auto hasSpace = [](const std::string& head) {
            return head.find(' ') != std::string::npos;
        };
        atCommas_ = !list.pairs && (std::ranges::any_of(list.lines, hasCommas) ||
                                    std::ranges::any_of(list.heads, hasSpace));
    }

    /// Adds the edges of one line to the others.
    void read(const NeighbourLine& line, std::vector<ListedEdge>& edges) const {
        const std::string_view text = entriesOf(line);
        if (text == "-" || lowerCase(text) == "none") return;
        const std::string from = readName(line.node, line.number);
        const std::size_t first = edges.size();
        for (const std::string_view entry : splitOutsideBrackets(text, atCommas_ ? ",;" : " \t")) {
            const Cells cells = partsOf(entry);
            const bool onlyCost = cells[0].empty() || (!list_.numbered && readDecimal(entry));
            if (onlyCost && !atCommas_ && edges.size() > first && edges.back().cost.empty()) {
                edges.back().cost = cells.back();
                continue;
            }
            expectNeighbour(cells[0], line.number);
            expectRoomForEdge(edges.size(), line.number);
            edges.push_back({.line = line.number,
                             .from = {from, true},
                             .to = {readName(cells[0], line.number), entry.starts_with('"')},
                             .cost = cells.size() > 1 ? cells[1] : "",
                             .way = Builder::Way::One,
                             .delimiter = Delimiter::Arrow});
        }
    }

    [[nodiscard]] bool partsAtCommas() const { return atCommas_; }

private:
    /// The name and perhaps the cost in "B", "B 2", "B(2)", "B:2", "B,2" or "(B, 2)".
    [[nodiscard]] Cells partsOf(std::string_view entry) const {
        if (std::string name = bareName(entry); list_.heads.contains(name)) return {name};
        if (list_.lines[0].node.starts_with('(')) return nameAndCost(entry); // such as (0,1)
        const auto pair = splitOutsideBrackets(insideOf(entry, "()[]"), ",");
        Cells cells =
            pair.size() == 2 ? Cells{unquoted(pair[0]), std::string(pair[1])} : nameAndCost(entry);
        cells[0] = bareName(cells[0]);
        return cells;
    }

    void expectNeighbour(const std::string& name, int line) const {
        if (list_.heads.contains(name)) return;
        const Cells words = wordsOf(name, " \t");
        const auto isHead = [this](const std::string& word) { return list_.heads.contains(word); };
        const auto isLetter = [](const std::string& word) { return word.size() == 1; };
        const bool several = words.size() > 1 && (std::ranges::all_of(words, isLetter) ||
                                                  std::ranges::any_of(words, isHead));
        if (several || name == "and" || (!list_.numbered && readDecimal(name)))
            refuseLine(line, say("%1 does not look like one neighbour. Write a line such as "
                                 "A: B, C or, with costs, A: B (2), C (3).",
                                 quote(name)));
    }

    const NeighbourList& list_;
    bool atCommas_ = false;
};

/// Takes out the remarks, and returns them. If an edge leads to a node called Goal, then
/// "Start: A" is no remark, but the line of the node called Start.
std::vector<Line> withdrawRemarks(std::vector<Line>& lines) {
    const bool endsAreNodes = std::ranges::any_of(lines, [](const Line& line) {
        const std::size_t colon = line.text.find(':');
        if (colon == std::string_view::npos) return false;
        const std::string neighbours = lowerCase(line.text.substr(colon));
        return neighbours.find("goal") != std::string::npos &&
               std::ranges::count(wordsOf(neighbours), "goal") > 0 && !isRemark(line);
    });
    const auto remarks = std::ranges::stable_partition(lines, [&](const Line& line) {
        return !isRemark(line) || (endsAreNodes && !lowerCase(line.text).starts_with("h("));
    });
    std::vector<Line> withdrawn(remarks.begin(), remarks.end());
    lines.erase(remarks.begin(), remarks.end());
    return withdrawn;
}

/// "Roads:" has the shape of a node without neighbours.
bool isHeadingOf(const NeighbourLine& first, std::span<const ListedEdge> edges) {
    const auto leadsThere = [&](const ListedEdge& edge) { return edge.to.name == first.node; };
    return first.neighbours.empty() && first.node.size() > 3 &&
           std::ranges::none_of(edges, leadsThere);
}

} // namespace

bool isNeighbourList(std::string_view text) {
    try {
        std::vector<Line> lines = linesOf(text);
        withdrawRemarks(lines);
        return asNeighbourList(lines).has_value();
    } catch (const InputError&) {
        return false; // the reader of edge lists will say what is wrong
    }
}

void readNeighbourList(std::string_view text, Builder& builder) {
    std::vector<Line> lines = linesOf(text);
    DecimalMarks marks(' ');
    for (const Line& remark : withdrawRemarks(lines))
        readRemark(remark, builder, marks);
    const NeighbourList list = asNeighbourList(lines).value_or(NeighbourList());
    const NeighbourReader reader(list);
    std::vector<ListedEdge> edges;
    for (const NeighbourLine& line : list.lines)
        reader.read(line, edges);
    expectOnlyNames(edges);
    if (!reader.partsAtCommas()) expectNoHiddenCosts(list, edges);
    expectHeadsToBeNodes(list, edges);
    expectNoMatrixRows(list, edges);
    if (list.title) builder.passOverTitle(list.title->number, list.title->text);

    auto edge = edges.begin();
    for (const NeighbourLine& line : list.lines) {
        if (&line == list.lines.data() && isHeadingOf(line, edges))
            builder.passOverTitle(line.number, line.node);
        else
            builder.addNode(line.number, line.node);
        for (; edge != edges.end() && edge->line == line.number; ++edge) {
            builder.addNode(line.number,
                            edge->to.name); // nodes are numbered as the file names them
            marks.noteAmount(edge->cost, line.number);
        }
    }
    if (list.title) expectNoNeighboursIn(*list.title, builder);
    addEdges(edges, builder);
    marks.settle(builder);
}

} // namespace statewalk::graph
