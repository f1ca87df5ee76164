#pragma once

#include "text/terms.h"

#include <set>

namespace statewalk::prompt {

/// The greatest length of a query, in bytes, over all its lines.
constexpr std::size_t longestQuery = 2000;

/// The line without its comment, and without a prompt that was copied along with it.
std::string tidyLine(std::string_view line);

/// Whether the lines so far break off inside brackets, or after a comma or the like.
bool isUnfinished(std::string_view query);

/// The calls that the query joins with commas. Its full stop is optional. Whatever is not a name
/// with arguments becomes a call with none. Throws InputError.
std::vector<Compound> readQuery(std::string_view query);

/// The query as Prolog can read it, without a full stop. A built-in goal may be typed in capitals
/// and with a board in any notation, unless its name is `taken`. Throws InputError.
std::string inStrictProlog(std::string_view query, const std::set<std::string>& taken);

} // namespace statewalk::prompt
