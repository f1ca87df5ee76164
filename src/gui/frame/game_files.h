#pragma once

#include "gui/game/game.h"

class QWidget;

namespace statewalk::gui {

/// Opens and saves .statewalk files, and the files that hold only a map or a start.
class GameFiles : public QObject {
    Q_OBJECT
public:
    GameFiles(Game& game, QWidget* window);

    void askAndOpen();
    void askAndOpenIn(const QString& folder);
    /// Any other file than a saved game is read as the puzzle on show reads it.
    void open(const QString& path);
    /// To the file that this puzzle came from. For another puzzle it asks for a name.
    void save();
    void askAndSave();
    void saveTo(const QString& path);
    void askAndExportMap();
    void exportMapTo(const QString& path);

    /// The file that holds the puzzle on show; empty if none does.
    [[nodiscard]] QString currentPath() const;

signals:
    void currentPathChanged();
    void lessonFound(const QString& path);

private:
    void remember(const QString& path);
    void warn(const QString& text);

    Game& game_;
    QWidget* window_;
    QString path_;
    Setup setupInFile_;
    Job reader_;
};

} // namespace statewalk::gui
