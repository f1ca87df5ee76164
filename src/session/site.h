#pragma once

#include "files/site_settings.h"

namespace statewalk {

/// The school's settings. They are set before the window is made, and then stay as they are.
const SiteSettings& site();
void setSite(SiteSettings settings);

} // namespace statewalk
