#pragma once

#include "gui/teach/lesson_run.h"

class QBoxLayout;

namespace statewalk::gui {

class PictureLabel;
class TableToFill;

/// The puzzle of a lesson's step, with its goal or its table to fill in, or the states to choose
/// from. It stands in place of the views, whose counts and remarks would answer the step's
/// question.
class LessonBoard : public QWidget {
    Q_OBJECT
public:
    LessonBoard(LessonRun& run, const ViewContext& context);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QLayout* makeChoiceCards();
    QWidget* makeGoalCard();
    QWidget* makeTableCard();
    void showPicture();

    LessonRun& run_;
    LessonStep step_;
    std::string heuristic_; ///< that of the step's search; empty if it uses none
    PictureLabel* picture_ = nullptr;
    std::vector<std::pair<QWidget*, int>> choiceCards_; ///< each with the number of its choice
    TableToFill* table_ = nullptr;
    QBoxLayout* tableParts_ = nullptr;
};

} // namespace statewalk::gui
