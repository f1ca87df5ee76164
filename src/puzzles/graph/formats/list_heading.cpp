#include "puzzles/graph/formats/list_heading.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <unordered_set>

namespace statewalk::graph {
namespace {

using EdgeLines = std::span<const EdgeLine>;
using Names = std::unordered_set<std::string_view>;

Names namesIn(EdgeLines lines) {
    Names names;
    for (const EdgeLine& line : lines)
        names.insert(line.cells.begin(), line.cells.end() - (line.hasCost() ? 1 : 0));
    return names;
}

bool isWhole(std::string_view text) {
    return readWholeNumber(text).has_value();
}

/// Empty unless the line is a few whole numbers.
std::vector<int> countsIn(const EdgeLine& line) {
    std::vector<int> counts;
    for (const std::string& word : wordsOf(line.line.text, " \t,;")) {
        const auto count = readWholeNumber(word);
        if (!count) return {};
        counts.push_back(*count);
    }
    return counts;
}

/// A header that has lost a column must not pass for an edge.
void expectNoHeader(const EdgeLine& first) {
    const auto headings = std::ranges::count_if(first.cells, [](const std::string& cell) {
        const std::string word = lowerCase(cell);
        return word == "from" || word == "to" || word == "cost";
    });
    if (first.cells.size() == 2 && headings == 2 && !first.joined)
        refuseLine(first.line.number, say("A column is missing. The header must be from,to,cost."));
}

/// "Town A,Town B": one word for both columns, which begins no name below them.
bool headsTwoColumns(const Cells& first, const Names& below) {
    const std::string stem = first[0].substr(0, first[0].size() - 1);
    if (stem.size() < 3 || first[1].size() != first[0].size() || !first[1].starts_with(stem))
        return false;
    return std::ranges::none_of(below,
                                [&](std::string_view name) { return name.starts_with(stem); });
}

/// "A-B 2", "S A 2 km" or "X Y": an edge that is written wrongly.
bool beginsLikeEdge(const EdgeLine& first, const Names& below) {
    Cells words = wordsOf(first.line.text);
    const auto isShort = [](const std::string& word) { return word.size() < 3; };
    if (words.size() == 2 && std::ranges::all_of(words, isShort)) return true;
    const auto isFigure = [](const std::string& word) { return word[0] >= '0' && word[0] <= '9'; };
    words.resize(std::max<std::size_t>(words.size(), 3), " ");
    if (below.contains(words[0]))
        return below.contains(words[1]) || std::ranges::any_of(words, isFigure);
    return below.contains(words[1]) && isFigure(words[2]) && !isFigure(words[1]);
}

/// Above edges without costs, the title "My graph" has the very shape of an edge.
void expectNoShortTitle(const EdgeLine& first, EdgeLines rest, const Names& below) {
    static const TextPattern headingWord(
        R"(\b(graph|map|network|edges|roads|nodes|list|exercise|example|question|von|nach)\b)");
    const auto isBelow = [&](const std::string& name) { return below.contains(name); };
    if (first.joined || first.line.text.starts_with('"') || isBelow(first.cells[0])) return;
    if (isBelow(first.cells[1]) && !isWhole(first.cells[1])) return;
    const auto isBrief = [](std::string_view name) { return name.size() < 3 || isWhole(name); };
    const bool unlike =
        std::ranges::all_of(rest, &EdgeLine::joined) ||
        (std::ranges::all_of(below, isBrief) && !std::ranges::all_of(first.cells, isBrief)) ||
        (std::ranges::all_of(below, isWhole) && std::ranges::none_of(first.cells, isWhole));
    if (headingWord.isIn(first.line.text) || (unlike && !isBelow(first.cells[1])))
        refuseLine(first.line.number,
                   say("%1 may be a title or an edge. Put # before a title, or a dash with spaces "
                       "round it between the two names of an edge.",
                       quote(first.line.text)));
}

/// A first line is a title if it is unlike the next, and does not begin with a node.
bool beginsWithTitle(EdgeLines lines) {
    const EdgeLine& first = lines[0];
    if (first.hasCost() || first.way != Builder::Way::Usual || !countsIn(first).empty())
        return false;
    const Names below = namesIn(lines.subspan(1));
    if (first.cells.size() == 2 && !lines[1].hasCost() && !lines.back().hasCost()) {
        if (headsTwoColumns(first.cells, below)) return true;
        expectNoShortTitle(first, lines.subspan(1), below);
        return false;
    }
    if (beginsLikeEdge(first, below)) return false;
    // A long line may mention nodes and still be a title, unless it ends in a cost as well.
    const bool prose = first.cells.size() > 3 && !readDecimal(first.cells.back());
    Cells names = prose ? Cells() : first.cells;
    if (names.size() > 3) names.pop_back();
    return std::ranges::none_of(names,
                                [&](const std::string& name) { return below.contains(name); });
}

/// What counts at the top would have to say about the edges under them.
class Tally {
public:
    explicit Tally(EdgeLines edges) : edges_(std::ssize(edges)) {
        const Names names = namesIn(edges);
        nodes_ = std::ssize(names);
        for (const std::string_view name : names)
            if (const auto number = readWholeNumber(name)) {
                numbered_ = true;
                nodes_ = std::max<std::ptrdiff_t>(nodes_, *number);
            }
    }

    [[nodiscard]] bool hasNumberedNodes() const { return numbered_; }

    /// Nodes without any edge are counted too, so there may be more than the edges show.
    [[nodiscard]] bool fits(const std::vector<int>& counts) const {
        if (counts.size() == 1) return counts[0] >= nodes_ || counts[0] == edges_;
        return (counts[0] >= nodes_ && counts[1] == edges_) ||
               (counts[0] == edges_ && counts[1] >= nodes_ && edges_ > 2);
    }

    /// For numbers that are a sound edge as well, so only the usual ways of counting are suspect.
    /// One line more may give the start and the goal.
    [[nodiscard]] bool makesSuspect(const std::vector<int>& counts) const {
        const bool edgesFit = counts[1] == edges_ || (counts[1] == edges_ - 1 && edges_ > 3);
        return (counts[0] >= nodes_ && edgesFit) ||
               (counts.size() == 2 && counts[0] > counts[1] && fits(counts));
    }

private:
    std::ptrdiff_t edges_;
    std::ptrdiff_t nodes_ = 0;
    bool numbered_ = false;
};

EdgeLines withoutCounts(EdgeLines lines, Builder& builder) {
    std::vector<int> counts = countsIn(lines[0]);
    if (counts.empty() || counts.size() > 3 || lines.size() < 2) return lines;
    const std::vector<int> second = countsIn(lines[1]);
    const bool twoLines = counts.size() == 1 && second.size() == 1 && lines.size() > 2;
    if (twoLines) counts.push_back(second[0]);
    const EdgeLines edges = lines.subspan(twoLines ? 2 : 1);
    const Tally tally(edges);
    const Line& line = lines[0].line;

    const bool likeAnEdge = !twoLines && counts.size() >= (edges[0].hasCost() ? 3 : 2);
    if (likeAnEdge && tally.hasNumberedNodes()) {
        if (!tally.makesSuspect(counts)) return lines;
        refuseLine(line.number,
                   say("%1 may be an edge, or may count the nodes and the edges. Put # before "
                       "counts, or a dash with spaces round it between the two names of an edge.",
                       quote(line.text)));
    }
    if (counts.size() > 2 || !tally.fits(counts))
        refuseLine(line.number, say("%1 is not like the edges under it, and does not count them "
                                    "rightly either. If it is no edge, put # before it.",
                                    quote(line.text)));
    builder.note(twoLines
                     ? say("Lines %1 and %2 were read as the counts of nodes and edges.",
                           line.number, lines[1].line.number)
                     : say("Line %1 was read as counting the nodes or the edges.", line.number));
    return edges;
}

} // namespace

std::span<const EdgeLine> withoutHeading(std::span<const EdgeLine> lines, Builder& builder) {
    if (lines.empty()) return lines;
    expectNoHeader(lines[0]);
    if (lines.size() > 1 && beginsWithTitle(lines)) {
        builder.passOverTitle(lines[0].line.number, lines[0].line.text);
        lines = lines.subspan(1);
    }
    return withoutCounts(lines, builder);
}

} // namespace statewalk::graph
