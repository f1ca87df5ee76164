#pragma once

#include "puzzles/graph/formats/builder.h"

// Checks that a list without a header really is a list of edges. Almost any line can be split into
// two names, so the checks look at all the edges together. They throw InputError.
namespace statewalk::graph {

/// The name at one end of an edge.
struct EdgeEnd {
    std::string name;
    bool quoted = false; ///< quoted text is always a name, whatever it looks like
};

/// What separates the two names of an edge.
enum class Delimiter { Spaces, Arrow, Separator };

/// An edge of a plain list, or a Prolog fact.
struct ListedEdge {
    int line = 0;
    EdgeEnd from;
    EdgeEnd to;
    std::string cost; ///< empty if it has none
    Builder::Way way = Builder::Way::Usual;
    Delimiter delimiter = Delimiter::Separator;
};

/// Refuses a name that holds a piece of another notation, such as "P:", "add(1" or "B -> C".
void expectOnlyNames(std::span<const ListedEdge> edges);

/// Refuses a kind of name that appears at only one end of the edges. Real nodes appear at both
/// ends, so it is more likely a cost, a position or a list. `example` is a correct edge to show.
void expectLikeEnds(std::span<const ListedEdge> edges, std::string_view example);

/// Refuses one more edge if the `count` that have been read are as many as a graph may have.
void expectRoomForEdge(std::size_t count, int line);

/// Refuses an edge that has a cost if the first edge has none, and the other way round.
void expectCostsAlike(std::string_view firstCost, std::string_view cost, int line);

/// Adds the edges to the builder. It refuses a list in which only some edges have a cost.
void addEdges(std::span<const ListedEdge> edges, Builder& builder);

} // namespace statewalk::graph
