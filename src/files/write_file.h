#pragma once

#include <QString>

#include <functional>
#include <iosfwd>
#include <vector>

// Writing files safely. If a write fails, these functions throw an InputError that names the file
// and the cause.
namespace statewalk {

/// Writes the whole file, or else leaves the old file as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// Writes the whole file through a stream, or else leaves the old file as it was. Use it for output
/// that is too large to hold in memory.
void streamToFile(const QString& path, const std::function<void(std::ostream&)>& write);

/// A path, and the bytes that writeFiles() is to write there.
struct FileToWrite {
    QString path;
    QByteArray bytes;
};

/// Writes all of the files, or leaves every one as it was.
void writeFiles(const std::vector<FileToWrite>& files);

/// Whether two paths lead to the same file, which need not exist yet.
bool isSameFile(const QString& one, const QString& other);

/// Makes a write past the limit of `ulimit -f` fail like any other write, instead of ending the
/// program.
void surviveFileSizeLimit();

} // namespace statewalk
