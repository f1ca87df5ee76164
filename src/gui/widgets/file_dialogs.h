#pragma once

#include <QFileDialog>

// None of these waits for its answer, and each deletes itself.
namespace statewalk::gui {

using PathTaker = std::function<void(const QString& path)>;

void askForFileToOpen(QWidget* parent, const QString& folder, const QString& filter,
                      const PathTaker& take);
void askForFolder(QWidget* parent, const QString& title, const PathTaker& take);
/// It opens in the folder where the last file was saved, or at first in Documents, unless the
/// suggestion names a folder. A name without a suffix gets that of the filter in use. If `save`
/// throws an InputError, the user is told.
void askForFileToSave(QWidget* parent, const QString& suggestion, const QString& filter,
                      const PathTaker& save);

/// In a box, as plain text.
void showWarning(QWidget* parent, const QString& text);

struct BoxButton {
    QString title;
    std::function<void()> choose;
};

/// A box with a button for each answer, of which Enter gives the first. Its last button, and
/// Escape, do nothing.
void askToChoose(QWidget* parent, const QString& question, const std::vector<BoxButton>& buttons,
                 const QString& doNothing);

} // namespace statewalk::gui
