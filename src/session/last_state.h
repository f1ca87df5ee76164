#pragma once

#include "files/work_folder.h"
#include "session/search_run.h"

#include <QThreadPool>

namespace statewalk {

/// Saves each puzzle's play record and each drawing automatically, so that they come back the next
/// time the program starts.
class LastState : public QObject {
    Q_OBJECT
public:
    /// Uses the work saved in `folder`. A file that cannot be read is left untouched.
    explicit LastState(const QString& folder, std::string defaultGoal = {});
    ~LastState() override;

    [[nodiscard]] const WorkFolder& folder() const { return folder_; }
    /// The play record that was on show last.
    [[nodiscard]] const std::optional<PlayRecord>& record() const { return record_; }
    /// The search that was chosen with that record, if its file says.
    [[nodiscard]] const std::optional<SearchConfig>& search() const { return lastSearch_; }
    /// A message for the user about work that could not be restored.
    [[nodiscard]] const QString& problem() const { return problem_; }

    /// Starts saving the session as it changes, and starts reading the last play record of each
    /// other puzzle.
    void keep(const PlaySession& session, const SearchRun* search = nullptr);
    /// Saves the next puzzle that opens only once it is played. Use it when the pupil did not
    /// choose that puzzle.
    void passOverNextPuzzle();

    // These two functions save the drawing in the open editor. Each version replaces the one
    // before.

    void keepDraft(const PuzzlePtr& drawing);
    void keepDraftText(const std::string& kind, const QString& text);
    enum class Draft { Accepted, Discarded };
    void endDraft(Draft outcome);

    /// Writes all unsaved changes. Returns false if the disk has not answered after a few seconds.
    bool flush();
    /// Does what flush() does, and then stops following the session.
    bool finish();
    /// Why the latest drawing could not be saved. Empty if it was saved.
    [[nodiscard]] const QString& whyDrawingIsNotKept() const { return whyDrawingIsNotKept_; }
    /// Clears whyDrawingIsNotKept(). Call it when the user has saved the drawing elsewhere, or does
    /// not want it.
    void stopGuardingDrawing() { whyDrawingIsNotKept_.clear(); }

signals:
    void restored(const statewalk::PlayRecord& lastOfItsKind);
    void failed(const QString& why);

private:
    /// The path of the latest file of one piece of work. Only the writer's thread uses it.
    using LatestFile = std::shared_ptr<QString>;

    void restoreOtherKinds();
    [[nodiscard]] SavedGame withSearch(SavedGame game) const;
    void schedule();
    void writeGame();
    void writeDraft();
    void writeRedrawn(const PuzzlePtr& before);
    void write(WorkFile::Type type, std::function<void()> save);
    void hearOfWrite(WorkFile::Type type, const QString& failure);

    WorkFolder folder_;
    std::string defaultGoal_;
    std::optional<PlayRecord> record_;
    std::optional<SearchConfig> lastSearch_;
    const SearchRun* search_ = nullptr;
    QString problem_;
    const PlaySession* session_ = nullptr;
    std::optional<SavedGame> needsNoWriting_;
    std::map<std::weak_ptr<const Puzzle>, LatestFile, std::owner_less<>> gameFiles_;

    PuzzlePtr waitingDrawing_;
    /// The kind of puzzle, and the editor's unsaved text.
    std::optional<std::pair<std::string, QByteArray>> waitingText_;
    LatestFile drawingFile_ = std::make_shared<QString>();
    LatestFile textFile_ = std::make_shared<QString>();

    std::weak_ptr<const Puzzle> redrawn_;
    LatestFile redrawnFile_;
    QString lastFailure_;
    QString whyDrawingIsNotKept_;
    QTimer delay_;
    Job reader_{[this](const QString& why) { emit failed(why); }};
    QThreadPool writer_; ///< one thread, so that writes land in order
};

} // namespace statewalk
