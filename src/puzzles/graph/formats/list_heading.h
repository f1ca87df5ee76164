#pragma once

#include "puzzles/graph/formats/list_lines.h"

namespace statewalk::graph {

/// Returns the lines of a plain list without its title and its counts of nodes and edges. It tells
/// the builder what it skipped. Throws InputError if such a line could also be an edge.
std::span<const EdgeLine> withoutHeading(std::span<const EdgeLine> lines, Builder& builder);

} // namespace statewalk::graph
