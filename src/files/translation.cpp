#include "files/translation.h"

#include "text/message.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace statewalk {
namespace {

QTranslator& translation() {
    static QTranslator only;
    return only;
}

std::string lookUp(const char* sentence) {
    const QString found = translation().translate("", sentence);
    return found.isEmpty() ? sentence : found.toStdString();
}

QString programFolder() {
    if (QCoreApplication::instance()) return QCoreApplication::applicationDirPath();
    return QFileInfo(QStringLiteral("/proc/self/exe")).canonicalPath();
}

} // namespace

QString installedFolder(const QString& name) {
    for (const char* data : {".", "../share/statewalk"})
        if (const QDir found(programFolder() + '/' + data + '/' + name); found.exists())
            return found.canonicalPath();
    return {};
}

void loadTranslation() {
    const QString named = qEnvironmentVariable("STATEWALK_TRANSLATION");
    const QString folder = installedFolder("translations");
    const bool loaded =
        !named.isEmpty()
            ? translation().load(named)
            : !folder.isEmpty() && translation().load(QLocale(), "statewalk", "_", folder);
    if (loaded) setTranslator(lookUp);
}

void installTranslation() {
    if (!translation().isEmpty()) QCoreApplication::installTranslator(&translation());
}

} // namespace statewalk
