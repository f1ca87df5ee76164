#pragma once

#include "puzzles/hanoi/rule.h"
#include "puzzles/hanoi/towers.h"

// Solves the adjacent and cyclic rules on three pegs. A ring then has just one route from peg to
// peg, and before each of its moves the smaller rings must all be on the third peg. There is never
// a choice, so the solution is a shortest one.
namespace statewalk::hanoi {

double restrictedLength(Rule rule, int rings, State start, State goal);

/// Finds a shortest solution. If it is too long to list, only its length is given.
DirectSolution solveRestricted(Rule rule, int rings, State start, State goal);

} // namespace statewalk::hanoi
