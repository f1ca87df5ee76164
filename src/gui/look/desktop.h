#pragma once

#include "paint/theme.h"

namespace statewalk::gui {

/// What the user has asked of all programs. Qt 6.4 passes on little of it.
struct Desktop {
    Shade shade = Shade::Light;
    bool reducedMotion = false;
    double fontPoints = 0; ///< 0 where Qt's own font is all that is known
};

/// As it was when first asked.
const Desktop& desktop();

} // namespace statewalk::gui
