#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading CSV that people have typed into, where a quotation mark may be a slip.
namespace statewalk {

using Cells = std::vector<std::string>;

/// The text of the first row, over however many lines, without its line end. Empty unless every
/// cell that begins with a quotation mark also ends with one.
std::optional<std::string_view> soundRecord(std::string_view text, char separator);

/// A quotation mark that is never closed is taken for a slip, and dropped.
Cells cellsOfRecord(std::string_view record, char separator);

} // namespace statewalk
