#pragma once

#include "model/stage.h"
#include "puzzles/hanoi/hanoi_puzzle.h"

// The idea of recursion, drawn as the tower that is being moved and the tree of calls.
namespace statewalk::hanoi {

Idea recursionIdea();
/// Why the recursion says nothing about this state. Empty if it does.
std::string whyNoRecursion(const HanoiPuzzle& puzzle, State state);
/// Adds the recursion to a picture of the pegs, and makes room for the tree under them.
void drawRecursion(Picture& picture, const HanoiPuzzle& puzzle, State state);

} // namespace statewalk::hanoi
