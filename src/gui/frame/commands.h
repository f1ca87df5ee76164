#pragma once

#include "gui/view/view.h"

#include <QCoreApplication>

namespace statewalk::gui {

class GameFiles;
class LessonRun;
class ViewStack;

/// Connects the actions of the menus to the objects that carry them out. The connections last as
/// long as `window`.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
public:
    /// Connects Open and Save. `materials` is the school's folder of class material, or empty.
    static void connectFiles(const ViewContext& context, GameFiles& files, const QString& materials,
                             QWidget* window);
    /// Connects Undo, Redo, Reset, Hint, Solve and the terminal. Each is enabled only when it can
    /// act.
    static void connectPlay(const ViewContext& context, ViewStack& views, const LessonRun& lesson,
                            QWidget* window);
    /// Connects the Lessons menu, and the opening of lesson files.
    static void connectTeaching(const ViewContext& context, ViewStack& views, LessonRun& lesson,
                                const GameFiles& files, QWidget* window);
};

} // namespace statewalk::gui
