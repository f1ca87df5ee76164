#include "puzzles/graph/formats/literal_edges.h"

#include "puzzles/graph/formats/matrix.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace statewalk::graph {
namespace {

/// Reads 2, {'weight': 2} or {}.
std::string costInLiteral(const Literal& value, AttributedGraph& graph) {
    if (value.isSingle()) return value.text.empty() ? " " : value.text;
    if (!value.isDictionary() && !value.items.empty())
        refuseLine(value.line, say("A list stands where the cost of an edge should."));
    Attributes attributes = attributesIn(value);
    std::string cost = takeCostAttribute(attributes);
    if (cost.empty())
        for (const auto& [name, text] : attributes)
            if (readDecimal(text))
                refuseLine(value.line,
                           say("Is %1 a cost? If so, call it cost or weight.", quote(name)));
    graph.passOver(attributes);
    return cost;
}

std::string takeEdgeHead(Attributes& attributes) {
    return takeAttribute(attributes, {"to", "target", "destination", "dest", "end", "v", "node",
                                      "neighbour", "neighbor", "name", "id"});
}

class NeighbourDictionary {
public:
    NeighbourDictionary(const Literal& dictionary, Builder::Way way, AttributedGraph& graph)
        : way_(way), graph_(graph) {
        dictionary.forEachEntry([&](const Literal& key, const Literal&) {
            if (!keys_.insert(key.asName()).second)
                refuseLine(key.line, say("%1 is a key twice, so a program would forget its first "
                                         "neighbours. List them all under one key.",
                                         quote(key.asName())));
            numbered_ = numbered_ || (key.isSingle() && readDecimal(key.text));
        });
        std::size_t row = 0;
        complete_ = keys_.size() > 1;
        dictionary.forEachEntry([&](const Literal&, const Literal& cells) {
            const std::size_t width = cells.isDictionary() ? 2 : 1;
            ++row;
            complete_ = complete_ && cells.items.size() == width * keys_.size() &&
                        cells.items[width * row - 1].isSingle() &&
                        meansNoEdge(cells.items[width * row - 1].text);
        });
    }

    void read(const Literal& key, const Literal& neighbours) {
        from_ = graph_.node(key.line, key.asName());
        if (neighbours.isSingle() && !neighbours.isNothing())
            refuseLine(neighbours.line,
                       say("The neighbours of %1 must stand in brackets.", quote(key.asName())));
        if (neighbours.isDictionary()) return addEntries(neighbours);
        if (complete_)
            refuseLine(key.line,
                       say("These lists look like the rows of an adjacency matrix. If they "
                           "are, write them as a list of lists."));
        for (const Literal& item : neighbours.items) {
            const bool tupleName = key.isList() && item.isList() &&
                                   std::ranges::all_of(item.items, &Literal::isNumber);
            if (item.isSingle() || tupleName)
                add(item, "");
            else if (item.isDictionary())
                addRecord(item);
            else
                addPair(item);
        }
    }

    /// Among numbered nodes, (7, 2) may be an edge to 2 that costs 7.
    void expectNodesBeforeCosts() const {
        if (strangePair_ && costsAreKeys_ && keys_.size() > 2)
            refuseLine(strangePair_->line,
                       say("%1 is not a key, so it may be a cost. Write each neighbour before its "
                           "cost, and give every node a key.",
                           quote(strangePair_->items[0].text)));
    }

private:
    void add(const Literal& node, std::string cost) {
        if (node.isNumber() && !numbered_)
            refuseLine(node.line, say("%1 stands where a neighbour should, but no key is a number. "
                                      "Write a neighbour with its cost as ('B', 2).",
                                      quote(node.text)));
        graph_.addEdge(node.line, from_, graph_.node(node.line, node.asName()), std::move(cost),
                       way_);
    }

    void addEntries(const Literal& dictionary) {
        constexpr std::array fields{"h", "heuristic", "estimate", "lat", "latitude", "pos"};
        dictionary.forEachEntry([&](const Literal& node, const Literal& cost) {
            if (!keys_.contains(node.text) && std::ranges::count(fields, node.text) > 0 &&
                from_ == 0)
                refuseLine(node.line,
                           say("%1 looks like a fact about the node, and not a neighbour. "
                               "Put estimates or positions in a dictionary of their own.",
                               quote(node.text)));
            if (!complete_ || !cost.isSingle() || !meansNoEdge(cost.text))
                add(node, costInLiteral(cost, graph_));
        });
    }

    /// {'B': 2} or {'to': 'B', 'cost': 2}
    void addRecord(const Literal& record) {
        Attributes attributes = attributesIn(record);
        const std::string to = takeEdgeHead(attributes);
        if (to.empty() || (record.items.size() == 2 && record.items[1].isNumber()))
            return addEntries(record);
        add({Literal::Kind::Quoted, record.line, to}, takeCostAttribute(attributes));
        graph_.passOver(attributes);
    }

    /// ('B', 2), or (2, 'B') as it is put on a heap.
    void addPair(const Literal& pair) {
        if (pair.items.size() != 2)
            refuseLine(pair.line, say("This is not a neighbour and its cost, such as ('B', 2)."));
        const Literal& first = pair.items[0];
        const Literal& second = pair.items[1];
        if (first.isNumber() && second.isSingle() && !second.isNumber())
            return add(second, first.text);
        if (first.isNumber() && !keys_.contains(first.text) && !strangePair_) strangePair_ = &pair;
        costsAreKeys_ = costsAreKeys_ && keys_.contains(second.text);
        add(first, costInLiteral(second, graph_));
    }

    Builder::Way way_;
    AttributedGraph& graph_;
    std::unordered_set<std::string> keys_;
    bool numbered_ = false;
    bool complete_ = false; ///< it is a matrix, with a cell for every two nodes
    const Literal* strangePair_ = nullptr;
    bool costsAreKeys_ = true;
    int from_ = 0;
};

void readEdgeTuple(const Literal& edge, const Literal* cost, Builder::Way way,
                   AttributedGraph& graph) {
    if (!cost && edge.items.size() == 3)
        cost = &edge.items[2];
    else if (!edge.isList() || edge.items.size() != 2)
        refuseLine(edge.line, say("This is not an edge, such as ('A', 'B', 2)."));
    if (edge.items[1].isNumber() && edge.items[0].isSingle() && !readDecimal(edge.items[0].text))
        refuseLine(edge.line, say("%1 stands where the second node should, but looks like a cost, "
                                  "an estimate or a position.",
                                  quote(edge.items[1].text)));
    const int from = graph.node(edge.line, edge.items[0].asName());
    const int to = graph.node(edge.line, edge.items[1].asName());
    graph.addEdge(edge.line, from, to, cost ? costInLiteral(*cost, graph) : "", way);
}

void readEdgeRecord(const Literal& edge, Builder::Way way, AttributedGraph& graph) {
    Attributes attributes = attributesIn(edge);
    const std::string tail =
        takeAttribute(attributes, {"from", "source", "src", "start", "u", "a"});
    const std::string head =
        attributes.contains("b") ? takeAttribute(attributes, {"b"}) : takeEdgeHead(attributes);
    if (tail.empty() || head.empty())
        refuseLine(edge.line, say("This is not an edge, such as {\"from\": \"A\", \"to\": \"B\", "
                                  "\"cost\": 2}."));
    const std::string directed = lowerCase(takeAttribute(attributes, {"directed", "oneway"}));
    if (!directed.empty()) way = directed == "true" ? Builder::Way::One : Builder::Way::Both;
    const int from = graph.node(edge.line, tail);
    const int to = graph.node(edge.line, head);
    graph.addEdge(edge.line, from, to, takeCostAttribute(attributes), way);
    attributes.erase("move"); // of Statewalk's own export
    graph.passOver(attributes);
}

} // namespace

Attributes attributesIn(const Literal& dictionary) {
    Attributes attributes;
    dictionary.forEachEntry([&](const Literal& key, const Literal& value) {
        if (!value.isNothing())
            attributes[lowerCase(key.text)] = value.isSingle() ? value.text : "[...]";
    });
    return attributes;
}

void readNeighbourDictionary(const Literal& dictionary, Builder::Way way, AttributedGraph& graph) {
    NeighbourDictionary reader(dictionary, way, graph);
    dictionary.forEachEntry(
        [&](const Literal& key, const Literal& neighbours) { reader.read(key, neighbours); });
    reader.expectNodesBeforeCosts();
}

void readEdgeLiterals(const Literal& edges, Builder::Way way, AttributedGraph& graph) {
    if (edges.isDictionary())
        return edges.forEachEntry([&](const Literal& edge, const Literal& cost) {
            readEdgeTuple(edge, &cost, way, graph);
        });
    for (const Literal& edge : edges.items)
        edge.isDictionary() ? readEdgeRecord(edge, way, graph)
                            : readEdgeTuple(edge, nullptr, way, graph);
}

} // namespace statewalk::graph
