#pragma once

#include "model/heuristic.h"
#include "puzzles/hanoi/towers.h"

namespace statewalk::hanoi {

std::vector<Heuristic> heuristicsFor(Towers towers, State goal);

} // namespace statewalk::hanoi
