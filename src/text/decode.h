#pragma once

#include <string>
#include <string_view>

namespace statewalk {

constexpr int mostMegabytes = 16;
constexpr std::size_t mostBytes = std::size_t{mostMegabytes} << 20;

/// Turns what an editor or a spreadsheet saved (UTF-8, UTF-16 or Windows-1252) into valid UTF-8
/// with no byte order mark, "\n" for every line end, and plain spaces. Decoding it again changes
/// nothing. Throws InputError for more than `mostBytes`, and for a spreadsheet's own file.
std::string decodeText(std::string_view bytes);

/// That last check by itself. Its message names .xlsx, .ods or .xls, and says what to do.
void expectText(std::string_view bytes);

/// Empty for Unicode. Otherwise it says that Windows-1252 was assumed, which may be the wrong
/// alphabet, and how to save the file as UTF-8.
std::string encodingNote(std::string_view bytes);

} // namespace statewalk
