#pragma once

#include "puzzles/hanoi/rule.h"
#include "puzzles/hanoi/towers.h"

// The adjacent and cyclic rules on three pegs. There a ring has just one route from peg to peg,
// and before each hop the smaller rings must all be on the third peg. Nothing is left to choose,
// so the answer is a shortest one.
namespace statewalk::hanoi {

double restrictedLength(Rule rule, int rings, State start, State goal);

/// A solution too long to list is only counted.
DirectSolution solveRestricted(Rule rule, int rings, State start, State goal);

} // namespace statewalk::hanoi
