#pragma once

#include "files/work_folder.h"

#include <QThreadPool>
#include <QTimer>

#include <map>

namespace statewalk::gui {

/// Keeps on disk what is typed in the Prolog editor, whether it works or not. Each text is stored
/// with the last version that worked, so that it comes back whenever that version's puzzle does.
class TypedTexts : public QObject {
    Q_OBJECT
public:
    /// The texts get a folder of their own inside `work`.
    explicit TypedTexts(const WorkFolder& work);
    ~TypedTexts() override;

    /// The name under which a kind's texts are kept. A lesson's never push out the pupil's own.
    static std::string shelfFor(const std::string& kind, bool ofLesson);
    /// The kind of puzzle that one of files() belongs to.
    static std::string kindOf(const WorkFile& file);
    /// The text in one of files(). Throws InputError.
    static QString textIn(const WorkFile& file);
    [[nodiscard]] std::vector<WorkFile> files() const { return folder_.files(); }

    /// Turns to the text that grew from `working`, and returns it. That is `working` itself if
    /// nothing was typed since.
    QString turnTo(const std::string& shelf, const QString& working);
    /// Whether the text that was turned to has been typed in.
    [[nodiscard]] bool holdsTyping() const { return hasPiece_; }
    /// Stores a new version of the text that was turned to, in place of the version before.
    void keep(const QString& working, const QString& typed);
    /// Leaves the text on disk, but no longer brings it back with its puzzle.
    void setAside();
    /// The text on this shelf that was typed last. It is empty if there is none.
    QString newest();

    /// Writes what is waiting. Returns why the text is not on disk, or an empty text if it is.
    QString flush();

signals:
    /// Writing has begun to fail, or works again if `why` is empty.
    void failed(const QString& why);

private:
    struct Piece {
        QByteArray origin; ///< a digest of the last version that worked
        QString typed;
        /// Only the writer's thread uses it.
        std::shared_ptr<QString> path = std::make_shared<QString>();
    };

    std::vector<Piece>& pieces();
    void write();

    WorkFolder folder_;
    std::map<std::string, std::vector<Piece>> shelves_; ///< the newest piece comes first
    std::string shelf_;
    bool hasPiece_ = false; ///< the first piece on the shelf is the one in the editor
    bool unwritten_ = false;
    QString failure_;
    QTimer delay_;
    QThreadPool writer_; ///< one thread, so that writes land in order
};

} // namespace statewalk::gui
