#pragma once

#include "files/site_settings.h"

namespace statewalk::gui {

// Release 1.0 kept the school's settings in one global place. Now they are passed in.

inline SiteSettings& storedSite() {
    static SiteSettings settings;
    return settings;
}
inline const SiteSettings& site() {
    return storedSite();
}
inline void setSite(SiteSettings settings) {
    storedSite() = std::move(settings);
}

} // namespace statewalk::gui
