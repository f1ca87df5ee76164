#include "puzzles/graph/formats/neighbour_checks.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

namespace statewalk::graph {

void expectNoHiddenCosts(const NeighbourList& list, std::span<const ListedEdge> edges) {
    if (!list.numbered || edges.empty() || edges.size() % 2 != 0 || !edges[0].cost.empty()) return;
    const ListedEdge* stranger = nullptr;
    for (std::size_t second = 1; second < edges.size(); second += 2) {
        if (edges[second - 1].line != edges[second].line) return;
        if (!stranger && !list.heads.contains(edges[second].to.name)) stranger = &edges[second];
    }
    if (stranger)
        refuseLine(stranger->line,
                   say("%1 may be a neighbour or a cost. Put commas between the neighbours, "
                       "and each cost in brackets, as in 1: 2 (7), 3 (9).",
                       quote(stranger->to.name)));
}

void expectHeadsToBeNodes(const NeighbourList& list, std::span<const ListedEdge> edges) {
    static const TextPattern heading(R"(\A(nodes|vertices|edges|heuristics?|estimates|costs)\z)");
    std::unordered_set<std::string_view> reached;
    for (const ListedEdge& edge : edges)
        reached.insert(edge.to.name);
    std::unordered_map<std::string_view, bool> seenBare;
    for (const auto& [number, node, neighbours] : list.lines) {
        const auto [earlier, isNew] = seenBare.try_emplace(node, neighbours.empty());
        if (!isNew && (earlier->second || neighbours.empty()))
            refuseLine(number, say("%1 begins two lines, and has neighbours in only one. Write all "
                                   "its neighbours on one line, such as A: B (2), C (3).",
                                   quote(node)));
        if (reached.contains(node) || neighbours.empty()) continue;
        const std::string stem(
            trimmed(std::string_view(node).substr(0, node.find_first_of(" (["))));
        if (heading.isIn(node) || (reached.contains(stem) && !list.heads.contains(stem)))
            refuseLine(number, say("%1 does not look like one node. Begin each line with only a "
                                   "name, and give an estimate on a line such as h(A) = 5.",
                                   quote(node)));
    }
}

void expectNoMatrixRows(const NeighbourList& list, std::span<const ListedEdge> edges) {
    const std::size_t side = list.lines.size();
    if (side < 2 || edges.size() != side * side) return;
    for (std::size_t row = 0; row < side; ++row)
        if (edges[row * side + row].to.name != "0") return;
    refuseLine(edges[0].line, say("These lines look like the rows of an adjacency matrix. If they "
                                  "are, leave out the names before them."));
}

void expectNoNeighboursIn(const Line& title, const Builder& builder) {
    const Cells words = wordsOf(title.text);
    const auto isNode = [&](const std::string& word) {
        return word.size() == 1 || builder.knows(word);
    };
    if (!words.empty() && isNode(words[0]) &&
        (words.size() == 1 ? !readDecimal(words[0]) : isNode(words[1])))
        refuseLine(title.number,
                   say("%1 names nodes, but is not like the lines under it.", quote(title.text)));
}

} // namespace statewalk::graph
