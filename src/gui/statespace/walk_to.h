#pragma once

#include "gui/statespace/space_layout.h"
#include "session/play_session.h"

namespace statewalk::gui {

/// Takes the game to a state by a best route, whose moves can be undone. If no route leads there,
/// the state becomes the new start.
void walkTo(PlaySession& session, const SpaceLayout& spaceLayout, State state);

} // namespace statewalk::gui
