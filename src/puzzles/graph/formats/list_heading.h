#pragma once

#include "puzzles/graph/formats/list_lines.h"

namespace statewalk::graph {

/// The lines of a plain list without its title, and without its counts of nodes and edges. The
/// builder is told of each. Throws InputError where a line may just as well be an edge.
std::span<const EdgeLine> withoutHeading(std::span<const EdgeLine> lines, Builder& builder);

} // namespace statewalk::graph
