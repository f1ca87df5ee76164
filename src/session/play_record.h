#pragma once

#include "files/saved_game.h"
#include "model/puzzle.h"

namespace statewalk {

/// One puzzle and the moves made on it. This is what gets saved, and what Undo goes back to.
struct PlayRecord {
    PuzzlePtr puzzle;
    Path path;
    /// For each move, true if the pupil made it and false if the solver did.
    std::vector<bool> byPupil;
    int position = 0;
    int hints = 0;
    bool ofLesson = false;    ///< a lesson set it up, so it never replaces the pupil's own work
    bool shownTheWay = false; ///< Solve was used, or a jump made several moves for the pupil
    int takenBack = 0;        ///< how many of the pupil's moves were replaced by others
    /// A saved game whose moves cannot be made until Prolog has read its rules. The path is empty
    /// meanwhile, and this is what gets saved.
    std::optional<SavedGame> unplayed;

    static PlayRecord fresh(const PuzzlePtr& puzzle) { return {puzzle, Path{puzzle->start()}}; }
    /// Makes a record from a saved game. Throws InputError if the window cannot show it.
    static PlayRecord restored(const SavedGame& saved, const std::string& defaultGoal = {});
    /// Makes the saved moves on this puzzle, whose rules may differ, as far as they are legal.
    static PlayRecord replayed(SavedGame saved, const PuzzlePtr& puzzle);
    [[nodiscard]] SavedGame saved() const;
    /// Whether it is complete only once another thread has restored what saved() gives.
    [[nodiscard]] bool needsLoading() const;
};

/// Undo forgets its oldest steps when they take more memory than this.
constexpr std::size_t bytesForUndo = 64 << 20;

/// A generous estimate of the memory that a puzzle takes. It is small unless the puzzle has a map.
std::size_t estimateBytes(const Puzzle& puzzle);
std::size_t estimateBytes(const PlayRecord& record);

} // namespace statewalk
