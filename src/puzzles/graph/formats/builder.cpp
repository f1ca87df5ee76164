#include "puzzles/graph/formats/builder.h"

#include "puzzles/graph/solver/heuristics.h"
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
constexpr std::size_t mostHeuristics = 20;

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
        refuseLine(line, say("The cost %1 is negative. Every cost must be 0 or more, or a longer "
                             "route could be a cheaper one. If this means that there is no edge, "
                             "leave it out, or write 0 in a matrix.",
                             quote(text)));
    if (cost > 0 && cost < leastCost)
        refuseLine(line, say("The cost %1 is too small to show. A cost must be 0, or at least %2.",
                             quote(text), leastCost));
    return std::abs(cost); // "-0" is 0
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
    const Edge edge{addNode(line, from), addNode(line, to), cost.empty() ? 1 : readCost(cost, line),
                    way == Way::Usual ? directed_ : way == Way::One};
    returnTrips_.add(edge, way == Way::Usual, drawing_.edges);
    if (drawing_.edges.size() > mostEdges)
        refuseLine(line,
                   say("The graph has more than the limit of %1 edges.", writeCount(mostEdges)));
}

std::string Builder::addHeuristic(int line, const std::string& written) {
    if (written.empty()) return {};
    std::string name = lowerCase(readName(written, line));
    if (name == givenEstimatesName) return {};
    if (std::ranges::count(heuristics_, name) > 0) return name;
    if (name == zeroHeuristic().name)
        refuseLine(line, say("%1 is the name of the heuristic that is always 0. Give these "
                             "estimates another name.",
                             quote(name)));
    if (heuristics_.size() == mostHeuristics)
        refuseLine(line,
                   say("The graph has more than the limit of %1 heuristics.", mostHeuristics));
    return heuristics_.emplace_back(std::move(name));
}

void Builder::chooseDefaultHeuristic() {
    const auto hasDefault = [](const Node& node) { return node.estimate.has_value(); };
    for (const std::string& name : heuristics_) {
        if (std::ranges::any_of(drawing_.nodes, hasDefault)) return;
        for (Node& node : drawing_.nodes) {
            const auto entry = node.otherEstimates.extract(name);
            if (!entry) continue;
            node.estimate = entry.mapped();
            drawing_.estimatesName = name;
        }
    }
}

void Builder::add(Remark remark) {
    if (remarks_.size() > std::size_t{2} * mostNodes)
        refuseLine(remark.line,
                   say("The graph has more than the limit of %1 nodes.", writeCount(mostNodes)));
    remarked_ = true;
    if (remark.estimate) remark.estimates.emplace_back(remark.heuristic, *remark.estimate);
    for (auto& [heuristic, estimate] : remark.estimates)
        heuristic = addHeuristic(remark.line, heuristic);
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
    for (const auto& [heuristic, estimate] : remark.estimates) {
        std::optional<double> other;
        if (!heuristic.empty())
            other = node.otherEstimates.try_emplace(heuristic, estimate).first->second;
        set(heuristic.empty() ? node.estimate : other, estimate,
            sayLater("%1 has another estimate already."));
    }
    if (remark.place) set(node.place, remark.place, sayLater("%1 has another position already."));
    if (remark.start) set(drawing_.start, number, "%1 is a second start. There can be only one.");
    if (remark.goal && !drawing_.goal) drawing_.goal = number;
    if (remark.goal && drawing_.goal != number) drawing_.moreGoals.push_back(number);
}

/// A listed node that no edge names may be a misspelling. It is taken for one, and so is refused
/// later, if some node that the edges do name is missing from the list and is spelt much the same.
void Builder::addNodesWithoutEdges() {
    if (inEstimates_ || std::ranges::none_of(remarks_, &Remark::listsNode)) return;
    std::vector<bool> listed(drawing_.nodes.size());
    std::vector<const Remark*> strangers;
    {
        const Directory directory(drawing_.nodes);
        for (const Remark& remark : remarks_) {
            if (!remark.listsNode) continue;
            if (const auto node = directory.find(remark.node))
                listed[*node] = true;
            else
                strangers.push_back(&remark);
        }
    }
    constexpr std::size_t mostCompared = 100; // to be quick in the largest graph
    std::vector<std::string> unlisted;
    for (std::size_t node = 0; node < listed.size() && unlisted.size() < mostCompared; ++node)
        if (!listed[node] && !drawing_.nodes[node].place)
            unlisted.push_back(drawing_.nodes[node].name);
    for (std::size_t count = 0; const Remark* remark : strangers) {
        const auto isMeant = [&](const std::string& name) {
            return mayBeSlipFor(remark->node, name);
        };
        if (++count > mostCompared || std::ranges::none_of(unlisted, isMeant))
            addNode(remark->line, remark->node);
    }
}

void Builder::applyRemarks() {
    if (drawing_.nodes.empty())
        refuseLine(0, say("It has no edges. Write the header from,to,cost and then one edge a "
                          "line, such as Arad,Sibiu,140."));
    for (const auto& [line, title] : std::exchange(titles_, {}))
        expectMereTitle(line, title);
    if (remarks_.empty()) return;
    addNodesWithoutEdges();
    const Directory directory(drawing_.nodes);
    for (const Remark& remark : std::exchange(remarks_, {}))
        apply(remark, directory.expect(remark.node, remark.line));
}

void Builder::beginEstimates() {
    applyRemarks();
    for (Node& node : drawing_.nodes) {
        node.estimate.reset();
        node.otherEstimates.clear();
    }
    heuristics_.clear();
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
    const std::vector<std::string> aboutRoads = returnTrips_.finish(drawing_);
    applyRemarks();
    chooseDefaultHeuristic();
    noteNamesAlike();
    drawing_.notes.insert(drawing_.notes.end(), aboutRoads.begin(), aboutRoads.end());
    return std::move(drawing_);
}

} // namespace statewalk::graph
