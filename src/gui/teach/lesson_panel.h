#pragma once

#include "gui/teach/lesson_run.h"
#include "gui/widgets/card.h"

class QLabel;
class QPushButton;
class QScrollArea;

namespace statewalk::gui {

class Notice;
class StepPage;

/// The panel beside the views that shows the open lesson.
class LessonPanel : public Card {
    Q_OBJECT
public:
    using Card::Card;

    /// Builds the contents. Call it once, after the form has made the widget.
    void attach(LessonRun& run);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    void showStep();
    void refresh();

    LessonRun* run_ = nullptr;
    QLabel* title_ = nullptr;
    Notice* waiting_ = nullptr;
    QScrollArea* scroll_ = nullptr;
    StepPage* page_ = nullptr;
    QPushButton* back_ = nullptr;
    QLabel* counter_ = nullptr;
    QPushButton* next_ = nullptr;
};

} // namespace statewalk::gui
