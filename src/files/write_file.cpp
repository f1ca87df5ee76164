#include "files/write_file.h"

#include "files/read_file.h"
#include "text/input_error.h"
#include "text/message.h"

#include <QDir>
#include <QSaveFile>
#include <QUuid>

#include <cerrno>
#include <csignal>
#include <list>
#include <ostream>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace statewalk {
namespace {

/// The path with its links followed, as far as it exists.
QString resolvedPath(const QString& path) {
    const QFileInfo info(path);
    if (info.exists()) return info.canonicalFilePath();
    const QFileInfo target(info.isSymLink() ? info.symLinkTarget() : path);
    const QString folder = target.dir().canonicalPath();
    return folder.isEmpty() ? target.absoluteFilePath() : QDir(folder).filePath(target.fileName());
}

/// New contents that wait beside a file, until all of them are safely on the disk.
class PendingFile {
public:
    explicit PendingFile(const QString& path) : path_(path), draft_(path), device_(path) {
        surviveFileSizeLimit();
        const QFileInfo info(path);
        if (info.isDir()) throw InputError(say("%1 is a folder, not a file.", quotePath(path)));
        // A device or a pipe, such as /dev/null, is written to and never replaced.
        if (info.exists() && !info.isFile()) file_ = &device_;
        if (!file_->open(QIODevice::WriteOnly)) refuse(file_->errorString());
    }

    /// The system is asked for the cause, since Qt forgets it once a part has been written.
    void write(QByteArrayView bytes) {
        if (!bytes.empty() && file_->write(bytes.data(), bytes.size()) != bytes.size())
            refuse(qt_error_string());
    }

    /// QSaveFile::commit() does both steps too, but overlooks their failure.
    void finish() {
        if (!file_->flush()) refuse(qt_error_string());
#ifdef Q_OS_UNIX
        // A network drive may report a full disk only now. Some drives cannot be asked.
        if (fsync(file_->handle()) != 0 && (errno == ENOSPC || errno == EDQUOT || errno == EIO))
            refuse(qt_error_string());
#endif
    }

    void commit() {
        if (file_ == &draft_ && !draft_.commit()) refuse(draft_.errorString());
    }

    /// The old file steps aside, until undo() or forgetOld().
    void commitUndoably() {
        if (file_ != &draft_) return;
        target_ = resolvedPath(path_);
        if (QFile old(target_); old.exists()) {
            const QString aside =
                target_ + '.' + QUuid::createUuid().toString(QUuid::Id128).left(6);
            if (!old.rename(aside)) refuse(old.errorString());
            aside_ = aside;
        }
        commit();
        committed_ = true;
    }

    void undo() const {
        if (committed_) QFile::remove(target_);
        if (!aside_.isEmpty()) QFile::rename(aside_, target_);
    }

    void forgetOld() const {
        if (!aside_.isEmpty()) QFile::remove(aside_);
    }

private:
    [[noreturn]] void refuse(QString cause) const {
        if (cause.endsWith('.')) cause.chop(1);
        throw InputError(
            say("The file %1 cannot be saved: %2.", quotePath(path_), cause.toStdString()));
    }

    QString path_;
    QSaveFile draft_;
    QFile device_;
    QFileDevice* file_ = &draft_;
    QString target_;
    QString aside_;
    bool committed_ = false;
};

class PendingFileBuffer : public std::streambuf {
public:
    explicit PendingFileBuffer(PendingFile& file) : file_(file) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        file_.write({bytes, count});
        return count;
    }

    int_type overflow(int_type letter) override {
        const char byte = traits_type::to_char_type(letter);
        if (letter != traits_type::eof()) xsputn(&byte, 1);
        return traits_type::not_eof(letter);
    }

private:
    PendingFile& file_;
};

} // namespace

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFiles({{path, bytes}});
}

void streamToFile(const QString& path, const std::function<void(std::ostream&)>& write) {
    PendingFile file(path);
    PendingFileBuffer buffer(file);
    std::ostream out(&buffer);
    out.exceptions(std::ios::badbit); // or the stream would swallow the InputError
    write(out);
    file.finish();
    file.commit();
}

void writeFiles(const std::vector<FileToWrite>& files) {
    std::list<PendingFile> pending;
    for (const auto& [path, bytes] : files) {
        pending.emplace_back(path).write(bytes);
        pending.back().finish();
    }
    // Even now one may fail: Windows does not replace a file that another program has open.
    try {
        for (PendingFile& file : pending) {
            if (&file == &pending.back())
                file.commit();
            else
                file.commitUndoably();
        }
    } catch (const InputError&) {
        std::ranges::for_each(pending, &PendingFile::undo);
        throw;
    }
    std::ranges::for_each(pending, &PendingFile::forgetOld);
}

bool isSameFile(const QString& one, const QString& other) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    constexpr auto letterCase = Qt::CaseInsensitive;
#else
    constexpr auto letterCase = Qt::CaseSensitive;
#endif
    if (one.isEmpty() || other.isEmpty()) return false;
    const QString resolved = resolvedPath(one); // empty for a pipe
    return !resolved.isEmpty() && resolved.compare(resolvedPath(other), letterCase) == 0;
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace statewalk
