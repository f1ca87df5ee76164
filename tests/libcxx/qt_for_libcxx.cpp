// Debian's Qt is built with libstdc++. These are the functions of Qt that Statewalk calls and that
// pass a standard type, so a program built with libc++ cannot link to Debian's. A Mac's Qt has
// them.

#include <QByteArray>
#include <QProcess>

QByteArray QByteArray::fromStdString(const std::string& s) {
    return {s.data(), static_cast<qsizetype>(s.size())};
}

std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}

/// So Prolog runs without Linux's limits on a process, as it would on a Mac.
void QProcess::setChildProcessModifier(const std::function<void()>& /*modifier*/) {}
