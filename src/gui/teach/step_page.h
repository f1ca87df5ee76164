#pragma once

#include "gui/teach/lesson_run.h"
#include "gui/widgets/notice.h"

class QBoxLayout;
class QPushButton;

namespace statewalk::gui {

class TableToFill;

/// The page for one step of a lesson: its text, its question, and feedback for the pupil.
class StepPage : public QWidget {
    Q_OBJECT
public:
    explicit StepPage(LessonRun& run);

    void refresh();
    /// The widget in which the pupil answers. Null if the step asks no question.
    [[nodiscard]] QWidget* answerer() const { return answerer_; }
    [[nodiscard]] Notice* notice() const { return notice_; }

private:
    void addAnswerField(QBoxLayout* column);
    void addChoices(QBoxLayout* column);
    void addTable(QBoxLayout* column);
    [[nodiscard]] Remark remark() const;
    [[nodiscard]] Remark remarkAtTheEnd() const;

    LessonRun& run_;
    Notice* notice_;
    std::vector<QPushButton*> choices_;
    TableToFill* table_ = nullptr;
    QWidget* answerer_ = nullptr;
};

} // namespace statewalk::gui
