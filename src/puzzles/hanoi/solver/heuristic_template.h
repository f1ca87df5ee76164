#pragma once

#include "model/puzzle.h"

namespace statewalk::hanoi {

/// Prolog text with a weak heuristic, for the user to improve.
std::string heuristicTemplate(const Puzzle& puzzle);

} // namespace statewalk::hanoi
