#pragma once

#include <string>

namespace statewalk::prolog {

/// The sentences for a kind of fault that the engine reports. %1 and %2 stand for its details.
const char* sentencesFor(const std::string& kind);

} // namespace statewalk::prolog
