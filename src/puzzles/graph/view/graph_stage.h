#pragma once

#include "model/stage.h"
#include "puzzles/graph/graph_puzzle.h"

namespace statewalk::graph {

std::unique_ptr<Stage> makeStage(const GraphPuzzle& puzzle);

} // namespace statewalk::graph
