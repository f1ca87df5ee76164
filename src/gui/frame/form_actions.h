#pragma once

#include "gui/view/actions.h"
#include "session/permissions.h"

namespace Ui {
class MainWindow;
}

namespace statewalk::gui {

/// Adds to the main window's actions what a Designer form cannot hold: painted icons, second
/// shortcuts and the list of lessons. It disables the actions that the teacher has turned off.
Actions completeActions(const Ui::MainWindow& form, Permissions permissions);

} // namespace statewalk::gui
