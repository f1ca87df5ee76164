#pragma once

#include <string>
#include <string_view>

// Quoting and escaping text for other programs' file formats.
namespace statewalk::cli {

/// Writes text as a string of Graphviz's DOT language, with its quotation marks.
std::string asDotString(std::string_view text);
/// Writes text as a JSON string, with its quotation marks.
std::string asJsonString(std::string_view text);
/// Writes text as a Prolog term. Text that is a plain term already, such as move(1,2) or
/// [[1],[],[2]], stays as it is. Anything else becomes a quoted atom.
std::string asPrologTerm(std::string_view text);

} // namespace statewalk::cli
