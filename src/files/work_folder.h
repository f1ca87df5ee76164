#pragma once

#include "files/saved_game.h"

#include <QDateTime>
#include <QDir>

namespace statewalk {

/// The description of one file in a WorkFolder.
struct WorkFile {
    /// What a file holds.
    enum class Type {
        Start,   ///< a puzzle in which no move has been made
        Game,    ///< a puzzle and its moves
        Drawing, ///< a maze or a graph from the editor
        Text,    ///< what was typed in the editor; it may not be readable yet
    };

    QString path;
    std::string kind; ///< the puzzle's name; empty for last.statewalk, which release 1.0 wrote
    Type type = Type::Game;
    QDateTime saved;
    qint64 number = 0; ///< higher for a later file, even if the computer's clock is wrong
};

/// The folder in which a user's recent work is saved automatically. No file in it is ever changed:
/// a new version is a new file. So several windows can share the folder without a lock.
class WorkFolder {
public:
    explicit WorkFolder(const QString& path) : folder_(path) {}

    [[nodiscard]] QString path() const { return folder_.path(); }
    /// The files in the folder, newest first.
    [[nodiscard]] std::vector<WorkFile> files() const;

    /// Saves a game as a new file, and returns its path. Then removes the file `replaces`, and the
    /// oldest files of the same puzzle and type if there are too many. Throws InputError.
    [[nodiscard]] QString add(const SavedGame& game, WorkFile::Type type,
                              const QString& replaces = {}) const;
    /// Saves the editor's text as a new file, and returns its path. It removes old files as add()
    /// does. Throws InputError.
    [[nodiscard]] QString addText(const std::string& kind, const QByteArray& text,
                                  const QString& replaces = {}) const;

private:
    [[nodiscard]] WorkFile nextFile(const std::string& kind, WorkFile::Type type) const;
    void removeOutdatedBy(const WorkFile& added, const QString& replaces) const;

    QDir folder_;
};

} // namespace statewalk
