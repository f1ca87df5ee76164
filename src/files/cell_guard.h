#pragma once

#include <string>
#include <string_view>

// A spreadsheet does not show a CSV file's text as it is. An apostrophe in front guards it.
namespace statewalk {

/// Whether a spreadsheet would run it.
bool looksLikeFormula(std::string_view text);

/// Whether some country's spreadsheet would take it for a number, a date or a truth value, and
/// save it differently: 007, 1-2, (14,20), March 3.
bool mayTurnIntoNumber(std::string_view text);

/// Takes off an apostrophe that is a guard, but not one that opens a quotation.
std::string withoutGuard(std::string_view cell);

} // namespace statewalk
