#include "files/read_file.h"

#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"

#include <QDir>
#include <QFileInfo>

#include <istream>

namespace statewalk {
namespace {

/// Pipes and devices have no size to ask for, so this reads until the limit is passed.
template <class ReadSome>
std::string readPastLimit(ReadSome readSome) {
    std::string bytes;
    std::string buffer(1 << 16, '\0');
    while (bytes.size() <= mostBytes) {
        const auto count = readSome(buffer.data(), std::ssize(buffer));
        if (count <= 0) break;
        bytes.append(buffer, 0, count);
    }
    return bytes;
}

[[noreturn]] void refuseSize(const QString& path) {
    throw InputError(
        say("The file %1 is larger than the limit of %2 MB.", quotePath(path), mostMegabytes));
}

[[noreturn]] void refuseFile(const QFile& file) {
    throw InputError(say("The file %1 cannot be read: %2.", quotePath(file.fileName()),
                         file.errorString().toStdString()));
}

} // namespace

std::string readFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) throw InputError(say("There is no file %1.", quotePath(path)));
    if (info.isDir()) throw InputError(say("%1 is a folder, not a file.", quotePath(path)));
    if (std::cmp_greater(info.size(), mostBytes)) refuseSize(path);

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) refuseFile(file);
    std::string bytes =
        readPastLimit([&](char* data, qint64 size) { return file.read(data, size); });
    if (file.error() != QFile::NoError) refuseFile(file);
    if (bytes.size() > mostBytes) refuseSize(path);
    return bytes;
}

std::string readInput(std::istream& input) {
    std::string bytes = readPastLimit(
        [&](char* data, std::streamsize size) { return input.read(data, size).gcount(); });
    if (bytes.size() > mostBytes)
        throw InputError(say("The input is larger than the limit of %1 MB.", mostMegabytes));
    return bytes;
}

std::string quotePath(const QString& path) {
    constexpr int longest = 120;
    QString shown = QDir::toNativeSeparators(path);
    if (shown.size() > longest) shown = "..." + shown.right(longest);
    for (QChar& character : shown)
        if (character.category() == QChar::Other_Control) character = '?';
    return '"' + shown.toStdString() + '"';
}

} // namespace statewalk
