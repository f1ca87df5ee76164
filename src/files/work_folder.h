#pragma once

#include "files/saved_game.h"

#include <QDateTime>
#include <QDir>

namespace statewalk {

/// One file of a WorkFolder.
struct WorkFile {
    enum class Type {
        Start,       ///< a puzzle in which no move has been made
        PlaySession, ///< a puzzle and its moves
        Drawing,     ///< a maze or a graph from the editor
        Text,        ///< what was typed in the editor; it may not be readable yet
    };

    QString path;
    std::string kind; ///< empty for the single last game that release 1.0 kept
    Type type = Type::PlaySession;
    QDateTime saved;
    qint64 number = 0; ///< a later file has a higher one, even if the computer's clock is wrong
};

/// The folder in which a user's recent work is kept without being asked for. No file in it is ever
/// changed: a new version is a new file. So several windows can share the folder without a lock.
class WorkFolder {
public:
    explicit WorkFolder(const QString& path) : folder_(path) {}

    [[nodiscard]] QString path() const { return folder_.path(); }
    /// The newest comes first.
    [[nodiscard]] std::vector<WorkFile> files() const;

    /// These return the new file's path. Once it is written, they remove the version that it
    /// replaces, and the oldest files of its kind and type if there are too many. They throw
    /// InputError.
    [[nodiscard]] QString add(const SavedGame& game, WorkFile::Type type,
                              const QString& replaces = {}) const;
    [[nodiscard]] QString addText(const std::string& kind, const QByteArray& text,
                                  const QString& replaces = {}) const;

private:
    [[nodiscard]] WorkFile nextFile(const std::string& kind, WorkFile::Type type) const;
    void removeOutdatedBy(const WorkFile& added, const QString& replaces) const;

    QDir folder_;
};

} // namespace statewalk
