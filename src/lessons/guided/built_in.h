#pragma once

#include <QStringList>

namespace statewalk {

/// The resource paths of the lessons that come with the window, sorted by file name.
QStringList builtInLessons();

/// The translated title of the lesson in that file. Empty if it has none. Throws InputError.
QString titleOfLesson(const QString& path);

} // namespace statewalk
