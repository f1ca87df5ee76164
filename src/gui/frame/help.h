#pragma once

#include <QCoreApplication>

class QWidget;

namespace statewalk::gui {

/// The boxes of the Help menu.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
public:
    /// The path of "examples" or "guide". Empty for a program that has not been installed.
    static QString installed(const QString& folder);

    static void showGuide();
    static void showKeys(QWidget* window);
    static void showAbout(QWidget* window);
};

} // namespace statewalk::gui
