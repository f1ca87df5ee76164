#pragma once

#include "model/puzzle.h"

namespace statewalk {

/// A puzzle with one state and no moves, which keeps a setup whose rules cannot be played. With no
/// faults, they have not been loaded yet.
PuzzlePtr unreadRules(Setup setup, std::vector<SourceFault> faults = {});

/// The fault of a program in which nothing is, or even resembles, a start, a goal or a move.
std::string whyOnlyForPrompt();
/// Whether that is all that keeps a program with these faults from being played.
bool isOnlyForPrompt(const std::vector<SourceFault>& faults);

} // namespace statewalk
