#include "puzzles/graph/formats/builder.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <utility>

namespace statewalk::graph {
namespace {

constexpr double leastCost = 0.00001; // the smallest that is not shown as 0
constexpr double largestNumber = 1e9;

double readNumber(std::string_view text, int line) {
    const auto number = readDecimal(text);
    if (!number) refuseLine(line, say("%1 is not a number.", quote(text)));
    if (std::abs(*number) > largestNumber)
        refuseLine(line,
                   say("%1 is beyond the limit of %2.", quote(text), writeCount(largestNumber)));
    return *number;
}

} // namespace

double readCost(std::string_view text, int line) {
    const double cost = readNumber(text, line);
    if (cost < 0)
        refuseLine(line, say("The cost %1 is negative. Every cost must be above 0, or a longer "
                             "route could be a cheaper one.",
                             quote(text)));
    if (cost < leastCost)
        refuseLine(line, say("The cost %1 is too small. Every edge must cost at least %2, or a "
                             "search could go round in circles for nothing.",
                             quote(text), leastCost));
    return cost;
}

double readEstimate(std::string_view text, int line) {
    const double estimate = readNumber(text, line);
    if (estimate < 0)
        refuseLine(line, say("The estimate %1 is negative. It must be 0 or more.", quote(text)));
    return estimate;
}

Point readPlace(std::string_view x, std::string_view y, int line) {
    if (x.empty() || y.empty()) refuseLine(line, say("A position needs both x and y."));
    return {readNumber(x, line), readNumber(y, line)};
}

std::optional<int> Builder::numberOf(const std::string& name) const {
    if (const auto entry = numbers_.find(name); entry != numbers_.end()) return entry->second;
    const std::string usual = composed(name);
    for (const auto* numbers : {&numbers_, &ofDecomposed_})
        if (const auto entry = numbers->find(usual); entry != numbers->end()) return entry->second;
    return {};
}

int Builder::addNode(int line, std::string_view name) {
    const auto known = numberOf(tidyName(name));
    return known ? *known : addNodeAsSpelt(line, name);
}

int Builder::addNodeAsSpelt(int line, std::string_view name) {
    const auto [entry, isNew] = numbers_.try_emplace(readName(name, line), numbers_.size());
    if (!isNew) return entry->second;
    if (numbers_.size() > mostNodes)
        refuseLine(line,
                   say("The graph has more than the limit of %1 nodes.", writeCount(mostNodes)));
    drawing_.nodes.push_back({entry->first});
    if (std::string usual = composed(entry->first); usual != entry->first)
        ofDecomposed_.try_emplace(std::move(usual), entry->second);
    return entry->second;
}

void Builder::addEdge(int line, std::string_view from, std::string_view to, std::string_view cost,
                      Way way) {
    if (inEstimates_)
        refuseLine(line, say("This is an edge, and edges belong in the graph's own file."));
    if (drawing_.edges.size() == mostEdges)
        refuseLine(line,
                   say("The graph has more than the limit of %1 edges.", writeCount(mostEdges)));
    const Edge edge{addNode(line, from), addNode(line, to), cost.empty() ? 1 : readCost(cost, line),
                    way == Way::Usual ? directed_ : way == Way::One};
    if (edge.from == edge.to)
        refuseLine(line, say("This edge leads from %1 to itself, so no route can use it. Please "
                             "take it out.",
                             quote(from)));
    claim(edge.from, edge.to, line);
    if (!edge.oneWay) claim(edge.to, edge.from, line);
    drawing_.edges.push_back(edge);
}

void Builder::claim(int from, int to, int line) {
    const auto [entry, isNew] = lineOfArc_.try_emplace(std::int64_t{from} * mostNodes + to, line);
    if (isNew) return;
    const std::string fault =
        say("This is a duplicate: line %1 gives an edge from %2 to %3 already.", entry->second,
            quote(drawing_.nodes[from].name), quote(drawing_.nodes[to].name));
    const bool reversed = std::ranges::any_of(drawing_.edges, [&](const Edge& edge) {
        return edge.from == to && edge.to == from && !edge.oneWay;
    });
    refuseLine(line, reversed ? say("%1 An edge goes both ways, unless you give --directed, or "
                                    "write one-way in a column headed direction.",
                                    fault)
                              : fault);
}

void Builder::add(Remark remark) {
    if (remarks_.size() > std::size_t{2} * mostNodes)
        refuseLine(remark.line,
                   say("The graph has more than the limit of %1 nodes.", writeCount(mostNodes)));
    remarked_ = true;
    if (!remark.place) {
        remarks_.push_back(std::move(remark));
        return;
    }
    // Two spellings that each have a position are two nodes.
    const int known = addNode(remark.line, remark.node);
    const bool placed = drawing_.nodes[known].place && !inEstimates_;
    apply(remark, placed ? addNodeAsSpelt(remark.line, remark.node) : known);
}

void Builder::note(const std::string& sentence) {
    constexpr std::size_t mostNotes = 20;
    if (drawing_.notes.size() == mostNotes) return;
    drawing_.notes.push_back(inEstimates_ ? say("In the estimates: %1", sentence) : sentence);
}

void Builder::passOverTitle(int line, std::string_view title) {
    note(say("Line %1 was passed over as a title: %2.", line, quote(title)));
    titles_.emplace_back(line, title);
}

void Builder::expectMereTitle(int line, const std::string& title) const {
    static const TextPattern end(
        R"(^(?:start|goal|origin|destination)(?: node| state| at| is)*[ \t:=,;]+([^,;]+))");
    static const TextPattern oneWay(R"((?<!not |non-|un-)\b(directed|digraph|one[- ]?way)\b)");
    if (const auto name = end.find(title); name && knows(*name))
        refuseLine(line, say("%1 seems to name the start or the goal, in a way that cannot be "
                             "read. Take it out, and choose them when you solve the graph.",
                             quote(title)));
    if (oneWay.isIn(title) && std::ranges::none_of(drawing_.edges, &Edge::oneWay))
        refuseLine(line, say("The title %1 speaks of one-way edges, but no edge is written as "
                             "one. Give --directed, or mark each edge with -> in a list, or with "
                             "one-way in a column headed direction. Or put # before the title.",
                             quote(title)));
}

/// "York" and "york" are two nodes, but one of them is more often a slip.
void Builder::noteNamesAlike() {
    for (const Node& node : drawing_.nodes)
        for (const std::string& other :
             {lowerCase(node.name), lowerCase(node.name.substr(0, 1)) + node.name.substr(1)})
            if (other != node.name && numbers_.contains(other))
                return note(say("%1 and %2 are two different nodes. If you meant one, spell it the "
                                "same way each time.",
                                quote(node.name), quote(other)));
}

void Builder::apply(const Remark& remark, int number) {
    Node& node = drawing_.nodes[number];
    const auto set = [&](auto& known, const auto& value, const char* complaint) {
        if (known && known != value) refuseLine(remark.line, say(complaint, quote(node.name)));
        known = value;
    };
    if (remark.estimate)
        set(node.estimate, remark.estimate, sayLater("%1 has another estimate already."));
    if (remark.place) set(node.place, remark.place, sayLater("%1 has another position already."));
    if (remark.start) set(drawing_.start, number, "%1 is a second start. There can be only one.");
    if (remark.goal) set(drawing_.goal, number, "%1 is a second goal. There can be only one.");
}

void Builder::applyRemarks() {
    if (drawing_.nodes.empty())
        refuseLine(0, say("It has no edges. Write the header from,to,cost and then one edge a "
                          "line, such as Arad,Sibiu,140."));
    for (const auto& [line, title] : std::exchange(titles_, {}))
        expectMereTitle(line, title);
    if (remarks_.empty()) return;
    const Directory directory(drawing_.nodes);
    for (const Remark& remark : std::exchange(remarks_, {}))
        apply(remark, directory.expect(remark.node, remark.line));
}

void Builder::beginEstimates() {
    applyRemarks();
    for (Node& node : drawing_.nodes)
        node.estimate.reset();
    inEstimates_ = true;
    remarked_ = false;
}

bool Builder::knows(std::string_view name) const {
    return numberOf(tidyName(name)).has_value();
}

Drawing Builder::finish() {
    if (inEstimates_ && !remarked_)
        refuseLine(0, say("There are none in the file. Write the header node,h and then one node "
                          "a line, such as Arad,366."));
    applyRemarks();
    noteNamesAlike();
    return std::move(drawing_);
}

} // namespace statewalk::graph
