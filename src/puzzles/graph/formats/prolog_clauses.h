#pragma once

#include "puzzles/graph/formats/listed_edges.h"

#include <memory>

namespace statewalk::graph {

/// A Prolog fact, such as edge(a, b, 3).
struct Fact {
    int line = 0;
    std::string relation;
    std::vector<EdgeEnd> arguments; ///< as text, without quotes or the spaces outside them
    /// Whether the fact looks like the base clause of a rule: it holds _, a list's tail or the same
    /// variable twice. A variable that appears once may be a name, such as Arad.
    bool general = false;
    /// The items of the list in a fact such as neighbours(a, [b, c]).
    std::optional<std::vector<EdgeEnd>> items;
};

/// What a Prolog text holds, up to its first mistake.
struct Clauses {
    std::vector<Fact> facts;
    int rules = 0;
    std::string mistake; ///< the message, with its line. It is empty if there is none.
};

/// Has SWI-Prolog read the text, and waits for that. Nothing in the text is run. Throws InputError,
/// also if SWI-Prolog is missing.
std::shared_ptr<const Clauses> readClauses(std::string_view text);

} // namespace statewalk::graph
