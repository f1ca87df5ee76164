#pragma once

#include "files/work_folder.h"
#include "session/play_session.h"

#include <QThreadPool>

namespace statewalk {

/// Keeps every puzzle's game, and every drawing, on disk as the work goes on, so that they come
/// back at the next start.
class LastState : public QObject {
    Q_OBJECT
public:
    /// A file there that cannot be read is left untouched.
    explicit LastState(const QString& folder, std::string defaultGoal = {});
    ~LastState() override;

    [[nodiscard]] const WorkFolder& folder() const { return folder_; }
    /// The round that was on show last.
    [[nodiscard]] const std::optional<PlayRecord>& record() const { return record_; }
    /// What the user should be told about the work that did not come back by itself.
    [[nodiscard]] const QString& problem() const { return problem_; }

    /// Follows the game from now on, and begins to read the last round of each other puzzle.
    void keep(const PlaySession& session);
    /// The next puzzle to open is not the pupil's choice, so it is kept only once it is played.
    void passOverNextPuzzle();

    // While the editor is open, each new version of the drawing replaces the one before.

    void keepDraft(const PuzzlePtr& drawing);
    void keepDraftText(const std::string& kind, const QString& text);
    enum class Draft { Accepted, Discarded };
    void endDraft(Draft outcome);

    /// Writes whatever is still waiting. False if the disk has not answered after a few seconds.
    bool flush();
    /// The same, and then follows the game no more.
    bool finish();
    /// Why the latest drawing could not be kept. Empty if it was.
    [[nodiscard]] const QString& whyDrawingIsNotKept() const { return whyDrawingIsNotKept_; }
    /// The user has saved that drawing somewhere else, or does not want it.
    void stopGuardingDrawing() { whyDrawingIsNotKept_.clear(); }

signals:
    void restored(const statewalk::PlayRecord& lastOfItsKind);
    void failed(const QString& why);

private:
    /// The path of the latest file of one piece of work. Only the writer's thread uses it.
    using LatestFile = std::shared_ptr<QString>;

    void restoreOtherKinds();
    void schedule();
    void writeGame();
    void writeDraft();
    void write(WorkFile::Type type, std::function<void()> save);
    void hearOfWrite(WorkFile::Type type, const QString& failure);

    WorkFolder folder_;
    std::string defaultGoal_;
    std::optional<PlayRecord> record_;
    QString problem_;
    const PlaySession* session_ = nullptr;
    std::optional<SavedGame> needsNoWriting_;
    std::map<std::weak_ptr<const Puzzle>, LatestFile, std::owner_less<>> gameFiles_;

    PuzzlePtr waitingDrawing_;
    std::optional<std::pair<std::string, QByteArray>> waitingText_; ///< its kind, and the text
    LatestFile drawingFile_ = std::make_shared<QString>();
    LatestFile textFile_ = std::make_shared<QString>();

    QString lastFailure_;
    QString whyDrawingIsNotKept_;
    QTimer delay_;
    Job reader_{[this](const QString& why) { emit failed(why); }};
    QThreadPool writer_; ///< one thread, so that writes land in order
};

} // namespace statewalk
