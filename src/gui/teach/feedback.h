#pragma once

#include "gui/teach/lesson_run.h"
#include "gui/widgets/notice.h"

#include <QCoreApplication>

namespace statewalk::gui {

/// What a lesson says in reply to what the pupil has done.
class Feedback {
    Q_DECLARE_TR_FUNCTIONS(Feedback)
public:
    explicit Feedback(LessonRun& run) : run_(run) {}

    /// Its text is empty while there is nothing to say.
    [[nodiscard]] Remark remark() const;
    /// Whether the step's outcome is known, because the pupil or the teacher has got there.
    [[nodiscard]] bool settled() const;
    /// The title of the page after the last step.
    [[nodiscard]] QString lastTitle() const;

private:
    [[nodiscard]] Remark onOutcome() const;
    [[nodiscard]] QString firstTries() const;
    [[nodiscard]] Remark atTheEnd() const;

    LessonRun& run_;
};

} // namespace statewalk::gui
