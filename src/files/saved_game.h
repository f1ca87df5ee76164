#pragma once

#include "model/setup.h"
#include "model/state.h"
#include "search/config.h"

#include <QString>

#include <string_view>
#include <vector>

namespace statewalk {

/// The contents of a .statewalk file: a puzzle, and the moves made in it.
struct SavedGame {
    Setup setup;
    std::vector<Move> moves;
    std::vector<bool> byPupil; ///< for each move, whether the pupil made it and not the solver
    int step = 0;              ///< how many of the moves have been played
    int hints = 0;             ///< how many hints the pupil has taken
    std::optional<SearchConfig> search; ///< the one chosen in the window; older files have none
    /// For rules in Prolog, the moves by name. These count in place of `moves`, whose numbers hold
    /// only while the rules stay loaded.
    std::vector<std::string> moveNames;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// Whether a file's name ends in .statewalk, in any letter case.
bool hasSavedGameSuffix(const QString& path);

/// Whether a file is meant to be a saved game, even a damaged one. Its contents count as well as
/// its name, because a file that is handed in may be renamed. `bytes` may be only the file's
/// beginning: 100 bytes are enough for a file that saveGame() wrote.
bool looksLikeSavedGame(const QString& path, std::string_view bytes);

/// Writes a game to a file. If that fails, it leaves the old file as it was and throws InputError.
void saveGame(const SavedGame& game, const QString& path);

/// Reads and checks a saved game: its setup makes a puzzle, its moves are legal, `byPupil` has an
/// entry for each, and `step` is in range. Throws InputError if the file is damaged, comes from a
/// newer Statewalk, or is not a saved game. If its rules in Prolog do not work, or this thread may
/// not wait for them, the moves are not checked, and only `moveNames` holds them.
SavedGame loadGame(const QString& path);

} // namespace statewalk
