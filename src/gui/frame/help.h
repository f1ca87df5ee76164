#pragma once

#include "gui/view/actions.h"
#include <QCoreApplication>

class QWidget;

namespace statewalk::gui {

/// The dialogs of the Help menu.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
public:
    /// Connects the Help menu's actions. `settingsFile` is the school's settings file, which the
    /// About box names. It may be empty.
    static void connectActions(const Actions& actions, const QString& settingsFile,
                               QWidget* window);

private:
    static void showKeys(QWidget* window);
    static void showAbout(QWidget* window, const QString& settingsFile);
};

} // namespace statewalk::gui
