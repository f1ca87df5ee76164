#pragma once

#include "puzzles/graph/formats/builder.h"

// Without a header, nothing says that a line is an edge, and almost any text can be cut into two
// names. These checks look at all the edges together. They throw InputError.
namespace statewalk::graph {

struct EdgeEnd {
    std::string name;
    bool quoted = false; ///< then it is a name, whatever it looks like
};

/// What stands between the two names.
enum class Parting { Spaces, Arrow, Separator };

/// An edge of a plain list, or a Prolog fact.
struct ListedEdge {
    int line = 0;
    EdgeEnd from;
    EdgeEnd to;
    std::string cost; ///< empty if it has none
    Builder::Way way = Builder::Way::Usual;
    Parting parting = Parting::Separator;
};

/// Refuses a name that holds a piece of another notation, such as "P:", "add(1" or "B -> C".
void expectOnlyNames(std::span<const ListedEdge> edges);

/// Nodes stand at both ends of edges. So this refuses a kind of name that stands at only one,
/// for it is more likely a cost, a position or a list. `example` shows a well-written edge.
void expectLikeEnds(std::span<const ListedEdge> edges, std::string_view example);

/// Refuses a list in which only some edges have a cost.
void addEdges(std::span<const ListedEdge> edges, Builder& builder);

} // namespace statewalk::graph
