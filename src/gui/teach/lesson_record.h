#pragma once

#include <QStringList>

#include <set>

namespace statewalk::gui {

/// How far the pupil has got with a lesson. It is kept among the user's preferences.
struct LessonRecord {
    int tasks = 0;
    std::set<int> done;   ///< the numbers of the steps
    std::set<int> missed; ///< the steps whose question was not right at the first try

    [[nodiscard]] int tasksDone() const { return static_cast<int>(done.size()); }
    [[nodiscard]] bool complete() const { return tasks > 0 && tasksDone() >= tasks; }

    static LessonRecord load(const QString& lessonPath);
    /// Returns why it could not be kept, or an empty string.
    [[nodiscard]] QString store(const QString& lessonPath) const;
};

/// The lesson files that the user has opened, the latest first.
QStringList ownLessons();
/// Returns why it could not be remembered, or an empty string.
QString rememberOwnLesson(const QString& path);

} // namespace statewalk::gui
