#pragma once

#include "model/puzzle_kind.h"

// The ways in which the window comes by a new problem. Bad text throws InputError.
namespace statewalk {

bool isReadable(const Setup& setup);

/// Empty where the window can show it.
std::optional<std::string> whyTooLarge(const Puzzle& puzzle);

/// Like makePuzzle(), within the window's narrower limits, and with the school's default goal.
PuzzlePtr makeForWindow(const Setup& setup, const std::string& defaultGoal = {});

/// Shuffles where the default start would be the goal already.
PuzzlePtr makeWorthPlaying(const Setup& setup, const std::string& defaultGoal = {});

/// Its first example, unless the school has chosen another goal.
PuzzlePtr firstOfKind(const PuzzleKind& kind, const std::string& defaultGoal = {});

/// Keeps the goal, unless the new start is of another size.
PuzzlePtr withStartText(const Puzzle& puzzle, const std::string& text,
                        const std::string& defaultGoal = {});

/// Another map, with its own start and goal, under the options in use.
PuzzlePtr withSourceText(const Puzzle& puzzle, const std::string& text);

PuzzlePtr withOption(const Puzzle& puzzle, const PuzzleOption& option, const std::string& value,
                     const std::string& defaultGoal = {});

PuzzlePtr withShuffledStart(const Puzzle& puzzle, Difficulty difficulty);

} // namespace statewalk
