#pragma once

#include <string>
#include <string_view>

namespace statewalk {

/// The size limit for any file or text that Statewalk reads.
constexpr int mostMegabytes = 16;
constexpr std::size_t mostBytes = std::size_t{mostMegabytes} << 20;

/// Converts the bytes of a text file (UTF-8, UTF-16 or Windows-1252) to valid UTF-8 with no byte
/// order mark, "\n" for every line end, and plain spaces. Decoding the result again changes
/// nothing. Throws InputError for more than `mostBytes`, and for whatever expectText() refuses.
std::string decodeText(std::string_view bytes);

/// Throws InputError if the bytes are an office program's own file, such as .xlsx, .ods or .xls.
/// The message says how to save the file as text.
void expectText(std::string_view bytes);

/// A warning for the user if decodeText() has to read these bytes as Windows-1252, which may be the
/// wrong alphabet. Empty if the bytes are UTF-8 or UTF-16.
std::string encodingNote(std::string_view bytes);

} // namespace statewalk
