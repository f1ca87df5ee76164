#pragma once

#include "gui/view/view.h"
#include "lessons/guided/checks.h"

#include <set>

namespace statewalk::gui {

/// A lesson in progress. It sets up the play session and the views for each step, and watches what
/// the pupil does.
class LessonRun : public QObject {
    Q_OBJECT
public:
    explicit LessonRun(ViewContext context);

    void open(const QString& path);
    void close();
    [[nodiscard]] bool isOpen() const { return !lesson_.steps.empty(); }
    [[nodiscard]] bool opening() const { return reader_.running(); }

    // Use the functions below only while a lesson is open.

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] int number() const { return number_; }
    /// Whether the lesson is past its last step, on the page that tells the pupil how it went.
    [[nodiscard]] bool finished() const { return number_ == std::ssize(lesson_.steps); }
    [[nodiscard]] const LessonStep& step() const {
        return lesson_.steps.at(number_ - (finished() ? 1 : 0));
    }
    [[nodiscard]] const StepStatus& status() const { return status_; }
    [[nodiscard]] const std::set<int>& stepsDone() const { return done_; }

    void goTo(int number);
    /// Sets the step up again, as it began.
    void restartStep();
    void answer(const QString& typed);
    void choose(int choice);
    /// Judges a filled-in table, and returns its first mistake.
    std::optional<TableTask::Mistake> answer(const TableTask::Cells& typed);
    /// Shows the answer, for a teacher who is presenting. The step does not count as done.
    void reveal();
    [[nodiscard]] bool revealed() const { return revealed_; }

signals:
    void stepChanged();
    void changed();
    void failed(const QString& why);

private:
    void failToOpen(const QString& why);
    void setUp(bool afresh);
    void watch();
    void judge(bool right, const std::string& hint);
    void showTableOnMap();

    ViewContext context_;
    QString path_;
    Lesson lesson_;
    SearchConfig ownSearch_; ///< the one that the pupil had chosen before the lesson
    int number_ = 0;
    StepStatus status_;
    std::set<int> done_;
    bool settingUp_ = false;
    bool revealed_ = false;
    QString pathBeingRead_;
    Job reader_{std::bind_front(&LessonRun::failToOpen, this)};
};

} // namespace statewalk::gui
