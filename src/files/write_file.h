#pragma once

#include <QString>

#include <functional>
#include <iosfwd>
#include <vector>

// Whatever cannot be written throws InputError, naming the file and the cause.
namespace statewalk {

/// Writes all of it, or leaves the old file as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// Likewise, for more than should be held in memory.
void streamToFile(const QString& path, const std::function<void(std::ostream&)>& write);

struct FileToWrite {
    QString path;
    QByteArray bytes;
};

/// Writes all of the files, or leaves every one as it was.
void writeFiles(const std::vector<FileToWrite>& files);

/// Whether two paths lead to one file, which need not exist yet.
bool isSameFile(const QString& one, const QString& other);

/// Makes a write past the limit of `ulimit -f` fail like any other, and not end the program.
void surviveFileSizeLimit();

} // namespace statewalk
