#pragma once

#include "model/heuristic.h"

namespace statewalk::queens {

std::vector<Heuristic> heuristicsFor(int size);

} // namespace statewalk::queens
