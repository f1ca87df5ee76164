#pragma once

#include "model/puzzle.h"

#include <QString>

// The Prolog text of a puzzle is its rules. For a built-in puzzle, it is the user's heuristic.
namespace statewalk::gui {

/// The clauses that --with added follow the rules. A puzzle without a text gives an empty one.
QString prologTextOf(const Puzzle& puzzle);

/// The setup of the same puzzle with another text. New rules bring their own start and goal.
Setup setupWithText(const Puzzle& puzzle, const QString& text);

/// The puzzle's faults, with their lines counted as in prologTextOf(). Warnings come last.
std::vector<SourceFault> faultsInText(const Puzzle& puzzle);

/// The fault in a message such as "Line 3: ...", with which a search or a hint has stopped.
std::optional<SourceFault> faultNamedIn(const QString& message);

/// Whether there is nothing among the faults but warnings.
bool worksDespite(const std::vector<SourceFault>& faults);

} // namespace statewalk::gui
