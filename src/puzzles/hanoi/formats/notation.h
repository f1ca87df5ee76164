#pragma once

#include "model/setup.h"
#include "puzzles/hanoi/towers.h"

#include <string>
#include <string_view>

namespace statewalk::hanoi {

struct Problem {
    Towers towers;
    State start;
    State goal;
};

/// Reads the start, the goal, --rings and --pegs together, and checks that they agree.
/// Throws InputError.
Problem readProblem(const Setup& setup);

/// "[[1,3],[],[2]]"
std::string writePosition(Towers towers, State state);

/// Throws InputError, also for a peg that these towers lack.
std::vector<Move> readPegMoves(Towers towers, std::string_view text);

} // namespace statewalk::hanoi
