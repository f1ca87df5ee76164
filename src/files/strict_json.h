#pragma once

#include <string>
#include <string_view>

namespace statewalk {

/// Prepares a saved game for the JSON parser. It cuts the text off where brackets are nested
/// absurdly deep, since the parser would need a gigabyte for a file of nothing but "[".
std::string asStrictJson(std::string_view text);

} // namespace statewalk
