#pragma once

#include "text/terms.h"

namespace statewalk::prompt {

/// The greatest length of a query, in bytes, over all its lines.
constexpr std::size_t longestQuery = 2000;

/// The line without its comment, and without a prompt that was copied along with it.
std::string tidyLine(std::string_view line);

/// Whether the lines so far break off inside brackets, or after a comma.
bool isUnfinished(std::string_view query);

/// The calls that the query joins with commas. Its full stop is optional. Throws InputError.
std::vector<Compound> readQuery(std::string_view query);

} // namespace statewalk::prompt
