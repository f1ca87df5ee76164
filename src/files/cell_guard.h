#pragma once

#include <string>
#include <string_view>

// A spreadsheet may treat text in a CSV file as a formula, a number or a date. An apostrophe in
// front of the text, here called a guard, prevents that.
namespace statewalk {

/// Whether a spreadsheet would run the text as a formula.
bool looksLikeFormula(std::string_view text);

/// Whether a spreadsheet in some country would take the text for a number, a date or a truth value,
/// and save it differently: 007, 1-2, (14,20), March 3.
bool mayTurnIntoNumber(std::string_view text);

/// Removes a leading apostrophe that protects a cell from a spreadsheet, but not one that opens a
/// quotation.
std::string withoutGuard(std::string_view cell);

} // namespace statewalk
