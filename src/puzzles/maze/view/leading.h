#pragma once

#include "model/stage.h"
#include "puzzles/maze/maze_puzzle.h"

namespace statewalk::maze {

/// The walker's next step while it is being dragged. A step back to where it came from takes the
/// last move back. If it has no step to take, it leans towards the pointer.
Reaction leadWalker(const MazePuzzle& puzzle, State state, const Gesture& stroke);

} // namespace statewalk::maze
