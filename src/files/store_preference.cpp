#include "files/store_preference.h"

#include "files/read_file.h"
#include "files/write_file.h"
#include "text/input_error.h"
#include "text/message.h"

#include <QDir>
#include <QSettings>

namespace statewalk {
namespace {

/// Before Qt 6.8.2, QSettings empties its file on a full disk and reports success. So a larger
/// file is written beside it first, which throws InputError with the cause.
void expectRoomFor(const QFileInfo& file) {
    constexpr qint64 roomToGrow = 16 << 10;
    const QString trial = file.filePath() + ".new";
    QDir().mkpath(file.path());
    writeFile(trial, QByteArray(file.size() + roomToGrow, ' '));
    QFile::remove(trial);
}

} // namespace

QString storePreference(const char* key, const QVariant& value) {
    QSettings settings;
    if (settings.value(key) == value) return {};
    try {
        expectRoomFor(QFileInfo(settings.fileName()));
        settings.setValue(key, value);
        settings.sync();
        if (settings.status() == QSettings::AccessError)
            throw InputError(say("The file %1 is read-only.", quotePath(settings.fileName())));
        return {};
    } catch (const InputError& error) {
        QString why = QObject::tr("Your preferences cannot be kept. %1").arg(error.what());
        qWarning("%s", qUtf8Printable(why));
        return why;
    }
}

} // namespace statewalk
