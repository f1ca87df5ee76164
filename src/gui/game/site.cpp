#include "gui/game/site.h"

namespace statewalk::gui {
namespace {
SiteSettings siteInForce;
} // namespace

const SiteSettings& site() {
    return siteInForce;
}

void setSite(SiteSettings settings) {
    siteInForce = std::move(settings);
}

} // namespace statewalk::gui
