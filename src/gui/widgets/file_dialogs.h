#pragma once

#include <QFileDialog>

// None of these waits for its answer, and each deletes itself.
namespace statewalk::gui {

using PathTaker = std::function<void(const QString& path)>;

void askForFileToOpen(QWidget* parent, const QString& folder, const QString& filter,
                      const PathTaker& take);
void askForFolder(QWidget* parent, const QString& title, const PathTaker& take);
/// A name without a suffix gets that of the filter in use. If `save` throws an InputError, the
/// user is told.
void askForFileToSave(QWidget* parent, const QString& suggestion, const QString& filter,
                      const PathTaker& save);

/// In a box, as plain text.
void showWarning(QWidget* parent, const QString& text);

} // namespace statewalk::gui
