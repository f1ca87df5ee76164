#pragma once

#include "model/puzzle_kind.h"

namespace statewalk::graph {

/// The example graphs. The first is Romania, which is also the default graph.
std::vector<Example> examples();

} // namespace statewalk::graph
