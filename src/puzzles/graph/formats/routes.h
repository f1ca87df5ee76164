#pragma once

#include "puzzles/graph/names.h"

namespace statewalk::graph {

/// The nodes in a written route: "[Sibiu,Fagaras]", "Sibiu -> Fagaras", or one a line.
/// Throws InputError.
std::vector<Move> readRoute(std::string_view bytes, const Directory& directory);

} // namespace statewalk::graph
