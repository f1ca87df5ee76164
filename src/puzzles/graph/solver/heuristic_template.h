#pragma once

#include "model/puzzle.h"

namespace statewalk::graph {

/// Prolog text with a weak heuristic, for the user to improve.
std::string heuristicTemplate(const Puzzle& puzzle);

} // namespace statewalk::graph
