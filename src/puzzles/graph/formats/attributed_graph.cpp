#include "puzzles/graph/formats/attributed_graph.h"

#include "puzzles/graph/formats/decimal_marks.h"
#include "puzzles/graph/formats/listed_edges.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <unordered_set>

namespace statewalk::graph {
namespace {

constexpr std::size_t mostUnusedNamed = 6;

bool saysYes(const std::string& value) {
    const std::string word = lowerCase(value);
    return word == "true" || word == "yes" || word == "1";
}

/// "h1" or "h2"
bool namesOtherEstimate(std::string_view attribute) {
    return attribute.starts_with('h') && readWholeNumber(attribute.substr(1));
}

} // namespace

std::string takeAttribute(Attributes& attributes, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        if (const auto found = attributes.find(name); found != attributes.end()) {
            std::string value(trimmed(found->second));
            attributes.erase(found);
            if (!value.empty()) return value;
        }
    return {};
}

std::string takeCostAttribute(Attributes& attributes) {
    return takeAttribute(attributes, {"cost", "weight", "distance", "length", "dist", "km", "miles",
                                      "time", "minutes", "len", "w", "value"});
}

void expectFewDefaults(const Attributes& defaults, int line) {
    constexpr std::size_t mostDefaults = 32;
    constexpr std::size_t longestDefaults = 2'000;
    std::size_t letters = 0;
    for (const auto& [name, value] : defaults)
        letters += name.size() + value.size();
    if (defaults.size() > mostDefaults || letters > longestDefaults)
        refuseLine(line, say("These defaults are beyond the limit of %1 attributes and %2 letters.",
                             mostDefaults, writeCount(longestDefaults)));
}

int AttributedGraph::node(int line, const std::string& id) {
    const auto [entry, isNew] = numbers_.try_emplace(id, nodes_.size());
    if (isNew) nodes_.push_back({line, id});
    if (nodes_.size() > mostNodes)
        refuseLine(line,
                   say("The graph has more than the limit of %1 nodes.", writeCount(mostNodes)));
    return entry->second;
}

void AttributedGraph::describeNode(int line, const std::string& id, Attributes attributes) {
    const int number = node(line, id);
    nodes_[number].described = true;
    if (std::string label = takeAttribute(attributes, {"label", "name"}); !label.empty())
        nodes_[number].label = std::move(label);

    Builder::Remark remark{line};
    const std::string estimate = takeAttribute(attributes, {"h", "estimate", "heuristic"});
    if (!estimate.empty()) remark.estimate = readEstimate(estimate, line);
    const std::string x = takeAttribute(attributes, {"x"});
    const std::string y = takeAttribute(attributes, {"y"});
    if (!x.empty() || !y.empty()) remark.place = readPlace(x, y, line);
    const std::string role = lowerCase(takeAttribute(attributes, {"role", "type"}));
    remark.start = role == "start" || saysYes(takeAttribute(attributes, {"start", "is_start"}));
    remark.goal = role == "goal" || saysYes(takeAttribute(attributes, {"goal", "is_goal"}));
    if (remark.estimate || remark.place || remark.start || remark.goal)
        remarks_.emplace_back(number, std::move(remark));

    for (const auto& [name, value] : attributes)
        if (namesOtherEstimate(name))
            remarks_.push_back(
                {number, {.line = line, .estimate = readEstimate(value, line), .heuristic = name}});
    std::erase_if(attributes, [](const auto& entry) { return namesOtherEstimate(entry.first); });
    passOver(attributes);
}

void AttributedGraph::addEdge(int line, int from, int to, std::string cost, Builder::Way way) {
    expectRoomForEdge(edges_.size(), line);
    constexpr std::size_t longestCost = 100; // one cost may be copied to every edge
    if (cost.size() > longestCost) refuseLine(line, say("%1 is not a number.", quote(cost)));
    edges_.push_back({line, from, to, way, std::move(cost)});
}

void AttributedGraph::passOver(const Attributes& attributes) {
    for (const auto& [name, value] : attributes)
        if (unused_.size() <= mostUnusedNamed && !trimmed(value).empty()) unused_.insert(name);
}

void AttributedGraph::expectNodesDescribed() const {
    for (const NodeEntry& entry : nodes_)
        if (!entry.described)
            refuseLine(entry.line, say("This edge names %1, which is not among the file's nodes.",
                                       quote(entry.id)));
}

/// Labels are what people see, but two nodes may have the same one.
std::vector<std::string_view> AttributedGraph::names(Builder& builder) const {
    std::vector<std::string_view> names;
    std::unordered_set<std::string> seen;
    for (const NodeEntry& entry : nodes_) {
        names.emplace_back(entry.label.empty() ? entry.id : entry.label);
        if (seen.insert(composed(tidyName(names.back()))).second) continue;
        builder.note(say("Several nodes have the label %1, so all nodes are named by their ids.",
                         quote(names.back())));
        names.clear();
        for (const NodeEntry& other : nodes_)
            names.emplace_back(other.id);
        break;
    }
    return names;
}

void AttributedGraph::addTo(Builder& builder) const {
    const std::vector<std::string_view> named = names(builder);
    for (std::size_t number = 0; number < nodes_.size(); ++number)
        builder.addNode(nodes_[number].line, named[number]);
    DecimalMarks marks(',');
    for (const EdgeEntry& edge : edges_) {
        expectCostsAlike(edges_.front().cost, edge.cost, edge.line);
        builder.addEdge(edge.line, named[edge.from], named[edge.to], edge.cost, edge.way);
        marks.noteAmount(edge.cost, edge.line);
    }
    marks.settle(builder);
    for (auto [number, remark] : remarks_) {
        remark.node = named[number];
        builder.add(std::move(remark));
    }
    if (!unused_.empty())
        builder.note(
            say("These attributes were not used: %1.",
                join(unused_, ", ", quote) + (unused_.size() > mostUnusedNamed ? ", .." : "")));
}

} // namespace statewalk::graph
