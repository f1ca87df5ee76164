#include "files/translation.h"

#include "text/message.h"

#include <QCoreApplication>
#include <QLibraryInfo>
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

/// Given the user's whole list, Qt would pass over English, which has no file.
bool loadPreferredLanguage(const QString& folder) {
    for (const QString& name : QLocale().uiLanguages()) {
        const QLocale language(name);
        if (translation().load(language, "statewalk", "_", folder)) return true;
        if (language.language() == QLocale::English) break;
    }
    return false;
}

} // namespace

void loadTranslation() {
    const QString named = qEnvironmentVariable("STATEWALK_TRANSLATION");
    const QString folder = installedFolder("translations");
    const bool loaded = !named.isEmpty() ? translation().load(named)
                                         : !folder.isEmpty() && loadPreferredLanguage(folder);
    if (loaded) setTranslator(lookUp);
}

void installTranslation() {
    if (translation().isEmpty()) return;
    QCoreApplication::installTranslator(&translation());
    auto* ofQt = new QTranslator(QCoreApplication::instance());
    if (ofQt->load(QLocale(translation().language()), "qtbase", "_",
                   QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(ofQt);
}

} // namespace statewalk
