#pragma once

#include "gui/view/actions.h"
#include "session/permissions.h"

namespace Ui {
class MainWindow;
}

namespace statewalk::gui {

/// Completes the actions of the main window's form with what a form cannot hold: painted icons,
/// second shortcuts and the list of lessons. Those that the teacher has turned off are disabled.
Actions completeActions(const Ui::MainWindow& form, Permissions permissions);

} // namespace statewalk::gui
