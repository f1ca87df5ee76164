#include "session/site.h"

namespace statewalk {
namespace {
SiteSettings siteInForce;
} // namespace

const SiteSettings& site() {
    return siteInForce;
}

void setSite(SiteSettings settings) {
    siteInForce = std::move(settings);
}

} // namespace statewalk
