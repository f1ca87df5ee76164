#pragma once

#include "prolog/program.h"

namespace statewalk::custom {

/// Throws FaultyProgram if the program lacks its start, its goal or its moves. The fault proposes
/// the missing lines: guesses if the program has them under other names, and else a skeleton.
/// `start` and `goal` are what the user gave beside the program, if anything.
void expectThreeParts(const prolog::Program& program, const std::string& start,
                      const std::string& goal);

} // namespace statewalk::custom
