#pragma once

#include <string>
#include <string_view>

namespace statewalk {

/// A text that sorts, byte by byte, as a person would sort the name: whole numbers first and by
/// value, and then other names from A to Z, whatever their accents and letter case.
std::string sortKeyOf(std::string_view name);

} // namespace statewalk
