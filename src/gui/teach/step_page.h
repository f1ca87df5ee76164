#pragma once

#include "gui/teach/lesson_run.h"
#include "gui/widgets/notice.h"

class QBoxLayout;
class QPushButton;

namespace statewalk::gui {

/// The words of one step, its question, and how the pupil is doing with it.
class StepPage : public QWidget {
    Q_OBJECT
public:
    explicit StepPage(LessonRun& run);

    void refresh();
    /// Where the pupil answers. Null if the step asks nothing.
    [[nodiscard]] QWidget* answerer() const { return answerer_; }
    [[nodiscard]] Notice* notice() const { return notice_; }

private:
    void addAnswerField(QBoxLayout* column);
    void addChoices(QBoxLayout* column);
    [[nodiscard]] Remark remark() const;
    [[nodiscard]] Remark remarkAtTheEnd() const;

    LessonRun& run_;
    Notice* notice_;
    std::vector<QPushButton*> choices_;
    QWidget* answerer_ = nullptr;
};

} // namespace statewalk::gui
