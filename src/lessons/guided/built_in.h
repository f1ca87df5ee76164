#pragma once

#include <QStringList>

namespace statewalk {

/// The paths of the lessons that are built into the window.
QStringList builtInLessons();

QString titleOfLesson(const QString& path);

} // namespace statewalk
