#pragma once

#include "gui/teach/step_page.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace statewalk::gui {

/// The panel that shows the open lesson. Its card is no taller than the page, so that the Next
/// button is right under the task.
class LessonPanel : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Builds the contents. Call it once, after the form has made the widget.
    void attach(LessonRun& run);
    void setShape(PageShape shape);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// The pupil has come to the end, and no lesson follows.
    void listWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHeader();
    void showStep();
    void refresh();
    void fitPage();
    void goOn();
    [[nodiscard]] QString nextLesson() const;

    LessonRun* run_ = nullptr;
    PageShape shape_ = PageShape::Column;
    QBoxLayout* parts_ = nullptr;
    QBoxLayout* buttons_ = nullptr;
    QWidget* header_ = nullptr;
    QLabel* title_ = nullptr;
    Notice* waiting_ = nullptr;
    QScrollArea* scroll_ = nullptr;
    StepPage* page_ = nullptr;
    qsizetype lettersFitted_ = 0; ///< how long the page's words were when it was last fitted
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
};

} // namespace statewalk::gui
