#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading CSV that people have typed by hand, where a quotation mark may be a typing error.
namespace statewalk {

/// The cells of one row of a CSV file.
using Cells = std::vector<std::string>;

/// The first row of the text, without its line end. A quoted cell may span several lines. Empty if
/// a cell of that row begins with a quotation mark but does not end with one.
std::optional<std::string_view> soundRecord(std::string_view text, char separator);

/// Splits one row into cells. A quotation mark that is never closed is dropped, as a typing error.
Cells cellsOfRecord(std::string_view record, char separator);

} // namespace statewalk
