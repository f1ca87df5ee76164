#pragma once

#include "gui/view/actions.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// Restores and applies the View menu's saved choices, and saves each change. If a change cannot be
/// saved, the user is told through `session`.
void keepPreferences(const Actions& actions, Clock& clock, PlaySession& session);

/// The terminal's name among the side panels.
inline constexpr auto terminalPanel = "terminal/shown";

} // namespace statewalk::gui
