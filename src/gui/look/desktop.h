#pragma once

#include "paint/theme.h"

namespace statewalk::gui {

/// The user's desktop-wide preferences. Qt 6.4 reports few of them itself.
struct Desktop {
    Shade shade = Shade::Light;
    bool reducedMotion = false;
    double fontPoints = 0; ///< 0 if the desktop gives no font size
};

/// The desktop's preferences. They are read once, at the first call.
const Desktop& desktop();

} // namespace statewalk::gui
