#pragma once

#include <string>
#include <string_view>

// Somebody's text, written so that another program reads that very text.
namespace statewalk::cli {

std::string asDotString(std::string_view text);
std::string asJsonString(std::string_view text);
/// Text that is a plain term already, as move(1,2) and [[1],[],[2]] are, stays as it is.
/// Anything else becomes a quoted atom.
std::string asPrologTerm(std::string_view text);

} // namespace statewalk::cli
