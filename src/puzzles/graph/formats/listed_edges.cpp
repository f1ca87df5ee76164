#include "puzzles/graph/formats/listed_edges.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>
#include <unordered_set>

namespace statewalk::graph {
namespace {

/// Most names are, and need no closer look.
bool isOneWord(std::string_view name) {
    return std::ranges::all_of(name, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '_';
    });
}

[[noreturn]] void refuseName(int line, const std::string& why) {
    refuseLine(line, say("%1 If it really is a node's name, put quotation marks round it.", why));
}

std::string sayNeighbourList(const std::string& name) {
    return say("%1 looks like part of a neighbour list, but the other lines do not. Write one edge "
               "a line, or write every line like A: B, C.",
               quote(name));
}

void expectOnlyName(const EdgeEnd& end, const ListedEdge& edge) {
    static const TextPattern label(R"(:$|: )");
    static const TextPattern notation(R"(->|<-|=>|→|" "|^(\d+[.)]|[-*•]) |^//|^[,;=>]|[,;=]$)");
    static const TextPattern looseMark(R"(--|^- | -( |$|\d|\()| (#|%|//)\D|^[^\w\p{So}(\[{]+$)");
    static const TextPattern keyword(R"(^(?-i:edge|arc|link|road|from) )");
    static const TextPattern endsInDirection(R"(\S[ (]+(one|two|both)[- ]?ways?\)?$|\S and back$)");
    const std::string& name = end.name;
    if (end.quoted || isOneWord(name)) return;
    if (hasLooseBracket(name))
        refuseName(edge.line, say("%1 has half a pair of brackets, so this looks like program "
                                  "code. Write only two names and a cost, such as Arad Sibiu 140.",
                                  quote(name)));
    if (edge.delimiter == Delimiter::Arrow && &end == &edge.from && keyword.isIn(name))
        refuseName(edge.line, say("Leave out the first word of %1.", quote(name)));
    if (edge.cost.empty() && std::ranges::count(name, ' ') > 4)
        refuseName(edge.line, say("%1 looks like a sentence. Put # before a line that is no edge.",
                                  quote(name)));
    if (edge.delimiter != Delimiter::Separator && endsInDirection.isIn(name))
        refuseName(edge.line, say("%1 ends in words about a direction. Write -> for a one-way "
                                  "edge and <-> for a two-way one.",
                                  quote(name)));
    if (label.isIn(name)) refuseName(edge.line, sayNeighbourList(name));
    if (notation.isIn(name) || (edge.delimiter != Delimiter::Separator && looseMark.isIn(name)))
        refuseName(edge.line, say("%1 does not look like a name. Write one edge a line, such as "
                                  "Arad Sibiu 140 or Arad -> Sibiu 140.",
                                  quote(name)));
}

/// What a name might be instead.
enum class Guise { Name, Number, List, WithCost };

Guise guiseOf(const std::string& name) {
    static const TextPattern list(R"(^[(\[{]|^[^(\[{]*[,;|]\s*[^\d\s])");
    static const TextPattern withCost(
        R"([(\[{][^(\[{]*\b\d+(km|m)?\b[^(\[{]*$|[,;:=|]\s*\d|)"
        R"(\s\d[\d.,]*\s*(km|m|mi|miles?|mins?|minutes?|h|s)$|\s(costs?|weight|distance|w)$|)"
        R"(\s\p{Sc}\s?\d|\d\s?\p{Sc}$|\s\d+(p|:\d\d)$)");
    if (readDecimal(name) && name.find(',') == std::string::npos) return Guise::Number;
    if (isOneWord(name)) return Guise::Name;
    if (list.isIn(name)) return Guise::List;
    return withCost.isIn(name) ? Guise::WithCost : Guise::Name;
}

/// The names that stand at one end of the edges.
struct Side {
    Side(std::span<const ListedEdge> edges, EdgeEnd ListedEdge::* end) {
        for (const ListedEdge& edge : edges)
            if (const std::string& name = (edge.*end).name; names.insert(name).second)
                guises.insert(guiseOf(name));
    }

    std::unordered_set<std::string_view> names;
    std::unordered_set<Guise> guises;
};

class EndCheck {
public:
    EndCheck(std::span<const ListedEdge> edges, std::string_view example)
        : from_(edges, &ListedEdge::from), to_(edges, &ListedEdge::to), example_(example) {}

    void expectAlike(const ListedEdge& edge) const {
        const bool wellParted = edge.delimiter == Delimiter::Separator && !edge.cost.empty();
        if (!edge.to.quoted) expectUsualGuise(edge, wellParted);
        if (wellParted) return;
        for (const EdgeEnd* end : {&edge.from, &edge.to})
            if (!end->quoted && !isOneWord(end->name)) expectNoTail(end->name, edge);
        if (edge.delimiter != Delimiter::Arrow && !edge.from.quoted) expectNoKeyword(edge);
    }

private:
    [[nodiscard]] bool isNode(std::string_view name) const {
        return from_.names.contains(name) || to_.names.contains(name);
    }

    void expectUsualGuise(const ListedEdge& edge, bool wellParted) const {
        const std::string& name = edge.to.name;
        if (edge.delimiter == Delimiter::Spaces && lowerCase(name) == "to" && !edge.cost.empty() &&
            !from_.names.contains(name))
            refuseName(edge.line, say("Leave out the word %1 between two nodes.", quote(name)));
        const Guise guise = guiseOf(name);
        if (from_.guises.contains(guise)) return;
        if (guise == Guise::Number && edge.delimiter != Delimiter::Arrow)
            refuseName(edge.line,
                       say("%1 stands where the second node should, but looks like a cost, an "
                           "estimate or a position. An edge is two separate names and then a "
                           "cost, such as %2.",
                           quote(name), example_));
        if (guise == Guise::List && !wellParted) refuseName(edge.line, sayNeighbourList(name));
        if (guise == Guise::WithCost && !wellParted) refuseCost(name, edge.line);
    }

    /// "B 1" or "B C", where B is a node too.
    void expectNoTail(const std::string& name, const ListedEdge& edge) const {
        static const TextPattern beforeNumber(R"(^(.+?)(\s*[-/(\[]\s*\d[\d.,]*[)\]]?|\.)$)");
        static const TextPattern beforeSpacedNumber(R"(^(.+?)\s+\d)");
        if (from_.names.contains(name) && to_.names.contains(name)) return;
        const auto stem = beforeNumber.find(name);
        if (stem && isNode(*stem) && !isOtherEnd(*stem, edge)) refuseCost(name, edge.line);
        const bool arrow = edge.delimiter == Delimiter::Arrow;
        const auto spaced = beforeSpacedNumber.find(name);
        if (spaced && isNode(*spaced) && (arrow || !isOtherEnd(*spaced, edge)))
            refuseCost(name, edge.line);
        if (!arrow) return;
        const std::vector<std::string> words = wordsOf(name, " /");
        const auto mayBeNode = [this](const auto& word) {
            return word.size() == 1 || isNode(word) || word == "and" || word == "or";
        };
        if (words.size() > 1 && std::ranges::all_of(words, mayBeNode))
            refuseName(edge.line, sayNeighbourList(name));
    }

    /// An edge from "hall" to "hall-2" is far likelier than a loop with the cost 2.
    static bool isOtherEnd(const std::string& stem, const ListedEdge& edge) {
        return stem == edge.from.name || stem == edge.to.name;
    }

    /// "goal G", with its colon left out.
    void expectNoKeyword(const ListedEdge& edge) const {
        const std::string& name = edge.from.name;
        if (edge.cost.empty() && lowerCase(name) == "goal" && !to_.names.contains(name))
            refuseName(edge.line, say("%1 may name the goal. For that, write goal: %2 with a "
                                      "colon, and likewise the start.",
                                      quote(name), edge.to.name));
    }

    [[noreturn]] void refuseCost(const std::string& name, int line) const {
        refuseName(line, say("It is unclear where the name ends in %1. Write a cost as a bare "
                             "number after the two names, such as %2.",
                             quote(name), example_));
    }

    Side from_;
    Side to_;
    std::string_view example_;
};

} // namespace

void expectOnlyNames(std::span<const ListedEdge> edges) {
    for (const ListedEdge& edge : edges) {
        expectOnlyName(edge.from, edge);
        expectOnlyName(edge.to, edge);
    }
}

void expectLikeEnds(std::span<const ListedEdge> edges, std::string_view example) {
    const EndCheck check(edges, example);
    for (const ListedEdge& edge : edges)
        check.expectAlike(edge);
}

void expectRoomForEdge(std::size_t count, int line) {
    if (count >= mostEdges)
        refuseLine(line,
                   say("The graph has more than the limit of %1 edges.", writeCount(mostEdges)));
}

void expectCostsAlike(std::string_view firstCost, std::string_view cost, int line) {
    if (cost.empty() != firstCost.empty())
        refuseLine(line, say("Some edges have a cost and some have none. Give a cost for every "
                             "edge, or for none."));
}

void addEdges(std::span<const ListedEdge> edges, Builder& builder) {
    for (const ListedEdge& edge : edges) {
        builder.addEdge(edge.line, edge.from.name, edge.to.name, edge.cost, edge.way);
        expectCostsAlike(edges.front().cost, edge.cost, edge.line);
    }
}

} // namespace statewalk::graph
