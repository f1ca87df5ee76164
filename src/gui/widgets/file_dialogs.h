#pragma once

#include <QFileDialog>

// File dialogs and message boxes. These functions return without waiting for an answer, and each
// dialog deletes itself.
namespace statewalk::gui {

using PathTaker = std::function<void(const QString& path)>;

void askForFileToOpen(QWidget* parent, const QString& folder, const QString& filter,
                      const PathTaker& take);
void askForFolder(QWidget* parent, const QString& title, const PathTaker& take);
/// Asks where to save a file. It opens in the folder of the last saved file, or at first in
/// Documents, unless `suggestion` names a folder. A name without a suffix gets the suffix of the
/// chosen filter. If `save` throws an InputError, the user is told.
void askForFileToSave(QWidget* parent, const QString& suggestion, const QString& filter,
                      const PathTaker& save);

/// Shows a warning in a message box, as plain text.
void showWarning(QWidget* parent, const QString& text);

/// A button of a message box, and what pressing it does.
struct BoxButton {
    QString title;
    std::function<void()> choose;
};

/// Shows a message box with a button for each answer. Enter chooses the first. Escape does nothing
/// but close the box, as does a last button with the title `doNothing`.
void askToChoose(QWidget* parent, const QString& question, const std::vector<BoxButton>& buttons,
                 const QString& doNothing);

} // namespace statewalk::gui
