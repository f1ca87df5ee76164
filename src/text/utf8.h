#pragma once

#include <string>
#include <string_view>

namespace statewalk::vt {

constexpr char32_t replacementCharacter = 0xfffd;

constexpr bool isControl(char32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

/// Decodes a stream that may be cut anywhere. Malformed bytes become the replacement character.
class Utf8Decoder {
public:
    std::u32string decode(std::string_view bytes);

private:
    void begin(unsigned char byte, std::u32string& characters);
    [[nodiscard]] char32_t finished() const;

    char32_t partial_ = 0;
    char32_t smallest_ = 0; ///< anything less had a shorter spelling
    int missing_ = 0;
};

std::string toUtf8(std::u32string_view characters);

} // namespace statewalk::vt
