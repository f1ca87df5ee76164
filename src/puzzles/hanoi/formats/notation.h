#pragma once

#include "model/setup.h"
#include "puzzles/hanoi/towers.h"

#include <string>
#include <string_view>

namespace statewalk::hanoi {

/// A Hanoi problem: the numbers of rings and pegs, the start and the goal.
struct Problem {
    Towers towers;
    State start;
    State goal;
};

/// Reads the start, the goal, --rings and --pegs together, and checks that they agree.
/// Throws InputError.
Problem readProblem(const Setup& setup);

/// Writes a state as the rings on each peg, such as "[[1,3],[],[2]]".
std::string writePosition(Towers towers, State state);

/// Reads a list of moves. Throws InputError for bad text, or for a peg that does not exist.
std::vector<Move> readPegMoves(Towers towers, std::string_view text);

/// Like readPegMoves(), but a move may name its ring first, as "2 : 1 -> 3" does. That ring must be
/// the one that the move takes, when the moves are made from `start`.
std::vector<Move> readMovesFrom(Position start, std::string_view text);

} // namespace statewalk::hanoi
