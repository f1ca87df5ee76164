#pragma once

#include "model/puzzle_kind.h"

// Functions that make new problems for the window. They throw InputError for bad text.
namespace statewalk {

bool isWrittenInProlog(const Puzzle& puzzle);
/// Whether the puzzle only stands in for rules that Prolog has not read yet, or that do not work.
bool isStandIn(const Puzzle& puzzle);
/// What a view says in place of anything that it could work out from a stand-in.
std::string whyStandIn(const Puzzle& puzzle);

bool isReadable(const Setup& setup);

/// Says why a puzzle is too large for the window. Empty if the window can show it.
std::optional<std::string> whyTooLarge(const Puzzle& puzzle);

/// Like makePuzzle(), within the window's narrower limits, and with the school's default goal.
PuzzlePtr makeForWindow(const Setup& setup, const std::string& defaultGoal = {});

/// Like makeForWindow(), but shuffles if the default start is already the goal.
PuzzlePtr makeWorthPlaying(const Setup& setup, const std::string& defaultGoal = {});

/// Makes the first example of a kind of puzzle, unless the school has chosen another goal.
PuzzlePtr firstOfKind(const PuzzleKind& kind, const std::string& defaultGoal = {});

/// Makes the puzzle with a new start, read from `text`. It keeps the goal unless the size changes.
PuzzlePtr withStartText(const Puzzle& puzzle, const std::string& text,
                        const std::string& defaultGoal = {});

/// Makes the puzzle with a new map, read from `text`. The map brings its own start and goal, and
/// the options stay the same.
PuzzlePtr withSourceText(const Puzzle& puzzle, const std::string& text);

PuzzlePtr withOption(const Puzzle& puzzle, const PuzzleOption& option, const std::string& value,
                     const std::string& defaultGoal = {});

PuzzlePtr withShuffledStart(const Puzzle& puzzle, Difficulty difficulty);

} // namespace statewalk
