#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/prolog_clauses.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <map>

namespace statewalk::graph {
namespace {

constexpr std::string_view exampleFact = "edge(arad,sibiu,140)";

/// False unless the fact is about one node.
bool addRemark(const Fact& fact, Builder& builder) {
    const auto& [line, relation, arguments, general] = fact;
    const auto is = [&fact](std::size_t count, std::initializer_list<std::string_view> names) {
        return fact.arguments.size() == count && std::ranges::count(names, fact.relation) > 0;
    };
    if (is(1, {"node"}))
        builder.addNode(line, arguments[0].name);
    else if (is(1, {"start", "initial"}))
        builder.add({.line = line, .node = arguments[0].name, .start = true});
    else if (is(1, {"goal"}))
        builder.add({.line = line, .node = arguments[0].name, .goal = true});
    else if (is(2, {"h", "estimate", "heuristic"}))
        builder.add({line, arguments[0].name, readEstimate(arguments[1].name, line)});
    else if (is(3, {"position"}))
        builder.add(
            {line, arguments[0].name, {}, readPlace(arguments[1].name, arguments[2].name, line)});
    else
        return false;
    return true;
}

/// The relations that Statewalk exports name the move first, and list each direction by itself.
bool isExported(std::string_view relation) {
    return relation.ends_with("_ext");
}

ListedEdge edgeOf(const Fact& fact) {
    const bool exported = isExported(fact.relation);
    const auto parts = std::span(fact.arguments).subspan(exported ? 1 : 0);
    if (parts.size() < 2 || parts.size() > 3 || parts.back().name.empty())
        refuseLine(fact.line, say("This %1 fact is not an edge. Write two nodes and a cost, such "
                                  "as %2.",
                                  quote(fact.relation), exampleFact));
    return {fact.line, parts[0], parts[1], parts.size() == 3 ? parts[2].name : "",
            exported ? Builder::Way::One : Builder::Way::Usual};
}

/// Sorts the facts into remarks, edges, and the base clauses of rules.
class FactSorter {
public:
    explicit FactSorter(Builder& builder) : builder_(builder) {}

    void add(const Fact& fact) {
        if (addRemark(fact, builder_)) return;
        if (fact.general) {
            firstGeneral_.try_emplace(fact.relation, fact.line);
            ++baseClauses_;
            return;
        }
        if (relation_.empty()) relation_ = fact.relation;
        if (fact.relation != relation_)
            refuseLine(fact.line, say("The edges so far are %1 facts, so what %2 means is unclear. "
                                      "Put % before the facts that are not edges.",
                                      quote(relation_), quote(fact.relation)));
        if (edges_.size() == mostEdges)
            refuseLine(fact.line, say("The graph has more than the limit of %1 edges.",
                                      writeCount(mostEdges)));
        const ListedEdge& edge = edges_.emplace_back(edgeOf(fact));
        // Nodes are numbered in the order that the file names them, in whatever fact.
        for (const std::string& name : {edge.from.name, edge.to.name})
            isExported(relation_) ? builder_.addNodeAsSpelt(fact.line, name)
                                  : builder_.addNode(fact.line, name);
    }

    void finish(int rules) {
        if (const auto general = firstGeneral_.find(relation_); general != firstGeneral_.end())
            refuseLine(general->second,
                       say("This %1 fact holds a variable, so it is no single edge. Name both "
                           "nodes, as in %2.",
                           quote(relation_), exampleFact));
        if (!isExported(relation_)) expectLikeEnds(edges_, exampleFact);
        addEdges(edges_, builder_);
        static const TextPattern saysOneWay("one_?way|(?<!un)directed");
        if (saysOneWay.isIn(relation_) && !builder_.directed())
            builder_.note(
                say("The %1 facts were read as two-way edges. For one-way edges, give --directed.",
                    quote(relation_)));
        const int passed = rules + baseClauses_;
        if (passed == 1) builder_.note(say("1 rule was passed over."));
        if (passed > 1) builder_.note(say("%1 rules were passed over.", writeCount(passed)));
    }

private:
    Builder& builder_;
    std::string relation_; ///< of the edges
    std::vector<ListedEdge> edges_;
    std::map<std::string, int> firstGeneral_; ///< the line, for each relation
    int baseClauses_ = 0;
};

} // namespace

bool looksLikeFacts(std::string_view text) {
    if (text.find(").") == std::string_view::npos) return false;
    for (int tries = 0; tries < 2 && !text.empty();) { // the first line may be a title
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (opensClause(line)) return true;
        tries += trimmed(line).find_first_not_of("%#") == 0 ? 1 : 0;
    }
    return false;
}

void readFacts(std::string_view text, Builder& builder) {
    FactReader reader(text);
    reader.skipTitle(builder);
    FactSorter sorter(builder);
    while (const auto fact = reader.next())
        sorter.add(*fact);
    sorter.finish(reader.rulesPassed());
}

} // namespace statewalk::graph
