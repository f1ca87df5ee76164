#pragma once

#include "model/puzzle.h"
#include "puzzles/hanoi/towers.h"

namespace statewalk::hanoi {

/// Solves any position by recursion, without a search. The answer is a shortest one on three
/// pegs, and for a full tower on four (Bousch, 2014).
DirectSolution solveByRecursion(Towers towers, State start, State goal);

/// How many shortest solutions there are on three pegs: 1 or 2.
int countOnThreePegs(Towers towers, State start, State goal);

/// The number of moves needed to move a full tower.
int towerLength(Towers towers);

} // namespace statewalk::hanoi
