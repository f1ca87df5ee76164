#pragma once

#include "paint/theme.h"

namespace statewalk::gui {

/// Gives the whole application its style and colours.
void applyTheme(Shade shade);

} // namespace statewalk::gui
