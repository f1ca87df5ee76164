#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/prolog_clauses.h"
#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <map>
#include <set>

namespace statewalk::graph {
namespace {

constexpr std::string_view exampleFact = "edge(arad,sibiu,140)";

bool opensClause(std::string_view line) {
    static const TextPattern opening(R"(\A\s*(:-|/\*|[a-z0-9_]+\())");
    return opening.isIn(line);
}

/// If the first line that is no comment is no clause either, the builder gets it as a title.
std::string withoutTitle(std::string_view text, Builder& builder) {
    std::string rest(text);
    std::size_t at = 0;
    while ((at = text.find_first_not_of(" \t\n", at)) != std::string_view::npos) {
        const bool block = text.substr(at).starts_with("/*");
        if (!block && text[at] != '%' && text[at] != '#') break;
        at = block ? text.find("*/", at + 2) : text.find('\n', at);
        if (at == std::string_view::npos) return rest;
        at += block ? 2 : 1;
    }
    if (at == std::string_view::npos) return rest;
    const std::string_view title = text.substr(at, text.find('\n', at) - at);
    const auto holds = [&](std::string_view piece) { return title.find(piece) != title.npos; };
    if (opensClause(title) || holds(":-") || (holds(").") && holds(","))) return rest;
    builder.passOverTitle(1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                          title);
    return rest.erase(at, title.size());
}

/// False unless the fact is about one node.
bool addRemark(const Fact& fact, Builder& builder) {
    const auto& [line, relation, arguments, general, items] = fact;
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
        if (relation_.empty()) {
            relation_ = fact.relation;
            inLists_ = fact.items.has_value();
        }
        if (fact.relation != relation_)
            refuseLine(fact.line, say("The edges so far are %1 facts, so what %2 means is unclear. "
                                      "Put % before the facts that are not edges.",
                                      quote(relation_), quote(fact.relation)));
        if (!inLists_) return addEdge(edgeOf(fact));
        if (!fact.items)
            refuseLine(fact.line, say("The %1 facts so far list a node's neighbours, but this one "
                                      "does not.",
                                      quote(relation_)));
        builder_.addNode(fact.line, fact.arguments[0].name);
        listed_.insert(fact.arguments[0].name);
        for (const EdgeEnd& neighbour : *fact.items)
            addEdge({fact.line, fact.arguments[0], neighbour});
    }

    void finish(int rules) {
        if (const auto general = firstGeneral_.find(relation_); general != firstGeneral_.end())
            refuseLine(general->second,
                       say("This %1 fact holds a variable, so it is no single edge. Name both "
                           "nodes, as in %2.",
                           quote(relation_), exampleFact));
        if (inLists_) expectPlainNeighbours();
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
    /// In [b-2], the number is likelier a cost than part of a name, unless b-2 has a list too.
    void expectPlainNeighbours() const {
        if (edges_.empty())
            throw InputError(say("The %1 facts list no neighbours. Write an edge such as %2.",
                                 quote(relation_), exampleFact));
        static const TextPattern withNumber(R"([-/:,=]\d[\d.]*[)\]]?$)");
        for (const ListedEdge& edge : edges_)
            if (!edge.to.quoted && !listed_.contains(edge.to.name) && withNumber.isIn(edge.to.name))
                refuseLine(edge.line, say("It is unclear where the name ends in %1. To give costs, "
                                          "write a fact for each edge, such as %2.",
                                          quote(edge.to.name), exampleFact));
    }

    void addEdge(ListedEdge edge) {
        expectRoomForEdge(edges_.size(), edge.line);
        // Nodes are numbered in the order that the file names them, in whatever fact.
        for (const EdgeEnd* end : {&edge.from, &edge.to})
            isExported(relation_) ? builder_.addNodeAsSpelt(edge.line, end->name)
                                  : builder_.addNode(edge.line, end->name);
        edges_.push_back(std::move(edge));
    }

    Builder& builder_;
    bool inLists_ = false; ///< the facts are like neighbours(a, [b, c])
    std::string relation_; ///< of the edges
    std::vector<ListedEdge> edges_;
    std::set<std::string> listed_;            ///< the nodes that have a list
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
    const auto clauses = readClauses(withoutTitle(text, builder));
    FactSorter sorter(builder);
    for (const Fact& fact : clauses->facts)
        sorter.add(fact);
    if (!clauses->mistake.empty()) throw InputError(clauses->mistake);
    sorter.finish(clauses->rules);
}

} // namespace statewalk::graph
