#pragma once

#include "session/opening.h"
#include "session/search_run.h"

class QWidget;

namespace statewalk::gui {

/// Opens and saves .statewalk files, and the files that hold only a map or a start.
class GameFiles : public QObject {
    Q_OBJECT
public:
    GameFiles(PlaySession& session, SearchRun& search, Clock& clock, QWidget* window);

    /// The files that were opened or saved lately, newest first.
    static QStringList recentFiles();
    static void addRecentFile(const QString& path);

    void askAndOpen();
    /// Asks for a file in `folder`, and opens it as a copy.
    void askAndOpenIn(const QString& folder);
    /// Opens a file. Its contents decide which puzzle it is for. If that is unclear, or its
    /// map leaves something open, the user is asked.
    void open(const QString& path) { read(path, Use::Original); }
    /// Opens a file as a copy, so that Save asks for a new name. Use it for files that others
    /// share.
    void openCopy(const QString& path) { read(path, Use::Copy); }
    /// Saves to the file that this puzzle came from. If there is none, it asks for a name.
    void save();
    void askAndSave();
    void saveTo(const QString& path);
    void askAndExportMap();
    void exportMapTo(const QString& path);

    /// Keeps the name of the file when the puzzle on show is edited into this one.
    void followRevision(const PuzzlePtr& revised);
    /// The file that holds the puzzle on show; empty if none does.
    [[nodiscard]] QString currentPath() const;
    [[nodiscard]] bool reading() const { return reader_.running(); }

signals:
    void opened();
    void saved();
    void currentPathChanged();
    void lessonFound(const QString& path);

private:
    enum class Use { Original, Copy };

    void read(const QString& path, Use use);
    void chooseOpening(const QString& path, const std::vector<Opening>& openings,
                       const std::function<void(const PlayRecord&)>& show);
    void remember(const QString& path);
    void warn(const QString& text);

    PlaySession& session_;
    SearchRun& search_;
    Clock& clock_;
    QWidget* window_;
    QString path_;
    Setup setupInFile_;
    std::optional<Setup> revisedSetup_; ///< what editing has made of it since
    Job reader_{
        [this](const QString& why) { warn(tr("%1\n\nNothing has been changed.").arg(why)); }};
};

} // namespace statewalk::gui
