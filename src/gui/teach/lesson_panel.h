#pragma once

#include "gui/teach/lesson_run.h"
#include "gui/widgets/card.h"

class QLabel;
class QPushButton;
class QScrollArea;

namespace statewalk::gui {

class Notice;
class StepPage;

/// Stands beside the views while a lesson is open.
class LessonPanel : public Card {
    Q_OBJECT
public:
    explicit LessonPanel(LessonRun& run);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    void showStep();
    void refresh();

    LessonRun& run_;
    QLabel* title_;
    Notice* waiting_;
    QScrollArea* scroll_;
    StepPage* page_ = nullptr;
    QPushButton* back_;
    QLabel* counter_;
    QPushButton* next_;
};

} // namespace statewalk::gui
