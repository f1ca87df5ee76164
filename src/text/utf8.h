#pragma once

#include <string>
#include <string_view>

namespace statewalk::vt {

/// The Unicode character that stands for bytes that cannot be decoded.
constexpr char32_t replacementCharacter = 0xfffd;

/// Whether a character is a control character, such as a line feed or Escape.
constexpr bool isControl(char32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

/// A decoder for UTF-8 that arrives in pieces, which may be cut in the middle of a character.
class Utf8Decoder {
public:
    /// The characters that these bytes complete. Each malformed character becomes one
    /// `replacementCharacter`, wherever the pieces were cut.
    std::u32string decode(std::string_view bytes);

private:
    std::string unfinished_; ///< the bytes so far of a character that is not yet complete
};

/// Encodes characters as UTF-8. A number that is not a character becomes `replacementCharacter`.
std::string toUtf8(std::u32string_view characters);

} // namespace statewalk::vt
