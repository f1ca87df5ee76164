#pragma once

#include "gui/view/actions.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// Puts the View menu's choices back as they were left, obeys them, and stores each change.
/// The game tells the user of a change that could not be stored.
void keepPreferences(const Actions& actions, Clock& clock, PlaySession& session);

/// Whether the terminal has ever been shown or hidden on purpose.
bool terminalWasChosen();

} // namespace statewalk::gui
