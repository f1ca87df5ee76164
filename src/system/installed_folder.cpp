#include "system/installed_folder.h"

#include <QCoreApplication>
#include <QDir>

#ifdef _WIN32
#include <array>

#include <windows.h>
#elif defined __APPLE__
#include <array>
#include <cstdint>

#include <mach-o/dyld.h>
#endif

namespace statewalk {
namespace {

/// The console has no application object to ask.
QString programFolder() {
    if (QCoreApplication::instance()) return QCoreApplication::applicationDirPath();
#ifdef _WIN32
    std::array<wchar_t, 32768> path{};
    GetModuleFileNameW(nullptr, path.data(), path.size());
    return QFileInfo(QString::fromWCharArray(path.data())).canonicalPath();
#elif defined __APPLE__
    std::array<char, 32768> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return QFileInfo(QFile::decodeName(path.data())).canonicalPath();
#else
    return QFileInfo(QStringLiteral("/proc/self/exe")).canonicalPath();
#endif
}

} // namespace

QString installedFolder(const QString& name) {
    for (const char* data : {".", "../share/statewalk"})
        if (const QDir found(programFolder() + '/' + data + '/' + name); found.exists())
            return found.canonicalPath();
    return {};
}

} // namespace statewalk
