#pragma once

#include <QCoreApplication>

class QWidget;

namespace statewalk::gui {

/// The boxes of the Help menu.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
public:
    static void showGuide();
    static void showKeys(QWidget* window);
    static void showAbout(QWidget* window);
};

} // namespace statewalk::gui
