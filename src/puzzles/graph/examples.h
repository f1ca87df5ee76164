#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::graph {

/// The first is Romania, which is also the graph when none is given.
std::vector<Example> examples();

} // namespace statewalk::graph
