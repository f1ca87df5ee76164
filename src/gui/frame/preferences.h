#pragma once

#include "gui/frame/actions.h"
#include "gui/game/clock.h"

namespace statewalk::gui {

/// Puts the View menu's choices back as they were left, obeys them, and stores each change.
void keepPreferences(const Actions& actions, Clock& clock);

/// Whether the terminal has ever been shown or hidden on purpose.
bool terminalWasChosen();

} // namespace statewalk::gui
