#pragma once

#include "lessons/site_settings.h"

namespace statewalk::gui {

/// The school's settings. They are set before the window is made, and then stay as they are.
const SiteSettings& site();
void setSite(SiteSettings settings);

} // namespace statewalk::gui
