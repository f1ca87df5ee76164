#pragma once

#include "gui/teach/lesson_run.h"
#include "gui/widgets/notice.h"

class QLabel;
class QPushButton;

namespace statewalk::gui {

class PictureLabel;

/// A lesson stands beside the picture, or above it while presenting.
enum class PageShape { Column, Strip };

/// The page for one step of a lesson: its text, its question, and feedback for the pupil.
class StepPage : public QWidget {
    Q_OBJECT
public:
    StepPage(LessonRun& run, PageShape shape);

    void refresh();
    /// Makes the text as large as fits in this room. Returns the height that it then needs.
    int fitInto(QSize room);
    /// The widget in which the pupil answers. Null if the step asks no question.
    [[nodiscard]] QWidget* answerer() const { return answerer_; }
    [[nodiscard]] Notice* notice() const { return notice_; }
    /// The page's words as they stand now, for a screen reader.
    [[nodiscard]] QString spoken() const;

private:
    QWidget* makeAnswerField();
    QWidget* makeChoices();
    void showStateMeant();
    void fitCode(int width, double scale);
    void scaleText(double scale);
    [[nodiscard]] QString task() const;

    LessonRun& run_;
    PageShape shape_;
    QLabel* title_;
    QWidget* words_;
    QLabel* code_ = nullptr; ///< the Prolog to be typed, if the page shows it
    QLabel* prediction_;
    QLabel* task_;
    QWidget* answers_ = nullptr;
    Notice* notice_;
    PictureLabel* stateMeant_; ///< the one that a review on the pupil's Prolog speaks of
    std::vector<QPushButton*> choices_;
    QWidget* answerer_ = nullptr;
};

} // namespace statewalk::gui
