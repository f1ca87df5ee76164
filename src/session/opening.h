#pragma once

#include "model/puzzle.h"

// Turns a text that does not name its puzzle into something to open. These functions may take long
// for a large map, and throw InputError for bad text.
namespace statewalk {

/// A puzzle that was read from a file or from the clipboard, and what its text leaves open.
struct Opening {
    /// One way to understand the text.
    struct Reading {
        std::string title;
        PuzzlePtr puzzle;
    };

    std::vector<Reading> readings; ///< the usual one comes first
    std::string switchTitle;       ///< it stands before the titles of the readings
    /// What the text does not say. If this is empty, the usual reading opens without a question.
    std::string questions;

    [[nodiscard]] const PuzzlePtr& puzzle() const { return readings.front().puzzle; }
};

/// What a file that holds only a start or a map may mean: one opening for each kind of puzzle that
/// it fits. The puzzle on show has no say in that, but lends its goal and options to a file of its
/// own kind.
std::vector<Opening> openingsOfFile(const Puzzle& shown, const std::string& bytes,
                                    const std::string& defaultGoal = {});

/// Whether opening a decoded text may wait for Prolog, which the window's thread must never do.
bool mayNeedProlog(const std::string& text);

/// What a pasted text means: a start or a map for the puzzle on show, or else another puzzle's map.
Opening openingOfPaste(const Puzzle& shown, const std::string& text,
                       const std::string& defaultGoal = {});

} // namespace statewalk
