#pragma once

#include "files/saved_game.h"
#include "model/puzzle.h"

namespace statewalk {

/// One puzzle and all that has been done with it: what is saved, and what undo goes back to.
struct PlayRecord {
    PuzzlePtr puzzle;
    Path path;
    std::vector<bool> byPupil; ///< for each move; the solver made the others
    int position = 0;
    int hints = 0;
    bool ofLesson = false; ///< a lesson set it, so it never takes the place of the pupil's own work

    static PlayRecord fresh(const PuzzlePtr& puzzle) { return {puzzle, Path{puzzle->start()}}; }
    /// Throws InputError where the window cannot show it.
    static PlayRecord restored(const SavedGame& saved, const std::string& defaultGoal = {});
    [[nodiscard]] SavedGame saved() const;
};

/// Undo forgets its oldest steps when they take more memory than this.
constexpr std::size_t bytesForUndo = 64 << 20;

/// About how much memory a puzzle takes, on the safe side. It is small unless there is a map.
std::size_t estimateBytes(const Puzzle& puzzle);
std::size_t estimateBytes(const PlayRecord& record);

} // namespace statewalk
