#pragma once

#include "gui/teach/lesson_run.h"

#include <QPointer>

class QAbstractButton;

namespace Ui {
class MainWindow;
}

namespace statewalk::gui {

class EditorFrame;
class LessonBoard;
class Pointer;

/// Arranges the main window round a lesson: the way in to the lessons, what stands beside the
/// panel, and the pointer on a button.
class LessonFrame : public QObject {
    Q_OBJECT
public:
    /// `materials` is the school's folder of class material, or empty.
    LessonFrame(const Ui::MainWindow& form, const ViewContext& context, LessonRun& lesson,
                EditorFrame& editor, QString materials, QWidget* window);

    /// Makes the button that opens the list of lessons, beside the tabs of the views.
    [[nodiscard]] QWidget* makeCorner();

private:
    void showList();
    void replaceBoard();
    void arrangeEditor();
    void arrange();
    void foldBanners(bool folded);
    void point();
    [[nodiscard]] QAbstractButton* buttonMeant() const;

    const Ui::MainWindow& form_;
    const ViewContext& context_;
    LessonRun& lesson_;
    EditorFrame& editor_;
    QString materials_;
    QWidget* window_;
    Pointer* pointer_;
    LessonBoard* board_ = nullptr;
    QPointer<Playable> playable_;
};

} // namespace statewalk::gui
