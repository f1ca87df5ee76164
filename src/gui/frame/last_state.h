#pragma once

#include "gui/game/game.h"

#include <QThreadPool>

namespace statewalk::gui {

/// Keeps the game on disk as it goes, so that it comes back at the next start.
class LastState : public QObject {
    Q_OBJECT
public:
    /// A file there that cannot be read is left untouched, and another is used beside it.
    explicit LastState(const QString& folder);

    [[nodiscard]] const std::optional<Round>& round() const { return round_; }
    /// Why there is no round, if there should have been one.
    [[nodiscard]] const QString& problem() const { return problem_; }

    void keep(const Game& game);
    /// The next puzzle to open is not the pupil's choice, so it is kept only once it is played.
    void passOverNextPuzzle();
    /// Writes the game one last time.
    void finish();

private:
    void write();

    QString path_;
    std::optional<Round> round_;
    QString problem_;
    std::optional<SavedGame> passedOver_;
    const Game* game_ = nullptr;
    QTimer delay_;
    QThreadPool writer_; ///< one thread, so that writes land in order
};

} // namespace statewalk::gui
