#include "gui/teach/lesson_record.h"

#include "files/store_preference.h"

#include <QCryptographicHash>
#include <QSettings>

namespace statewalk::gui {
namespace {

constexpr auto ownLessonsKey = "lessons/own";

/// A key cannot hold a path's slashes.
QByteArray recordKeyOf(const QString& path) {
    return "lessons/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

// A record is stored as a list: the number of tasks, and then the steps that are done. A step
// that was missed stands there too, as a negative number.
LessonRecord LessonRecord::load(const QString& lessonPath) {
    const QStringList numbers =
        QSettings().value(QString::fromLatin1(recordKeyOf(lessonPath))).toStringList();
    LessonRecord record{numbers.value(0).toInt()};
    for (qsizetype i = 1; i < numbers.size(); ++i) {
        if (const int step = numbers[i].toInt(); step < 0)
            record.missed.insert(-1 - step);
        else if (record.tasksDone() < record.tasks)
            record.done.insert(step);
    }
    return record;
}

QString LessonRecord::store(const QString& lessonPath) const {
    QStringList numbers{QString::number(tasks)};
    for (const int step : done)
        numbers << QString::number(step);
    for (const int step : missed)
        numbers << QString::number(-1 - step);
    return storePreference(recordKeyOf(lessonPath).constData(), numbers);
}

QStringList ownLessons() {
    return QSettings().value(ownLessonsKey).toStringList();
}

QString rememberOwnLesson(const QString& path) {
    constexpr int mostRemembered = 12;
    QStringList paths = QStringList{path} + ownLessons();
    paths.removeDuplicates();
    return storePreference(ownLessonsKey, paths.mid(0, mostRemembered));
}

} // namespace statewalk::gui
