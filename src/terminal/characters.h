#pragma once

#include <string_view>

namespace statewalk::vt {

/// The VT100's character sets. They differ only in what some ASCII codes stand for.
enum class CharacterSet { Ascii, British, LineDrawing };

/// The character that a code stands for in a set.
char32_t characterIn(CharacterSet set, char32_t code);

/// How many cells a character takes: 2 for Chinese, Japanese, Korean and emoji, 0 for a mark that
/// combines with the character before it, and otherwise 1.
int cellsFor(char32_t character);
int cellsFor(std::u32string_view characters);

} // namespace statewalk::vt
