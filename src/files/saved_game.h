#pragma once

#include "model/setup.h"
#include "model/state.h"

#include <QString>

#include <vector>

namespace statewalk {

/// What a .statewalk file holds.
struct SavedGame {
    Setup setup;
    std::vector<Move> moves;
    std::vector<bool> byPupil; ///< for each move: made by hand, and not by the solver
    int step = 0;              ///< how many of the moves have been played
    int hints = 0;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// Replaces the file in one step, or leaves it as it was and throws InputError.
void saveGame(const SavedGame& game, const QString& path);

/// What it returns makes a puzzle, and has legal moves, one `byPupil` for each, and a step among
/// them. Throws InputError for a file that is damaged, newer, or something else.
SavedGame loadGame(const QString& path);

} // namespace statewalk
