#pragma once

#include "puzzles/graph/names.h"

namespace statewalk::graph {

/// Reads the nodes of a route, written as "[Sibiu,Fagaras]", "Sibiu -> Fagaras" or one on each
/// line. Throws InputError.
std::vector<Move> readRoute(std::string_view bytes, const Directory& directory);

} // namespace statewalk::graph
