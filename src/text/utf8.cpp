#include "text/utf8.h"

#include <array>

namespace statewalk::vt {
namespace {
// Both by the number of bytes that follow the first.
constexpr std::array<char32_t, 4> smallestCharacter{0, 0x80, 0x800, 0x10000};
constexpr std::array<char32_t, 4> leadingBits{0, 0xc0, 0xe0, 0xf0};
} // namespace

std::u32string Utf8Decoder::decode(std::string_view bytes) {
    std::u32string characters;
    for (const unsigned char byte : bytes) {
        if (missing_ > 0 && (byte & 0xc0) == 0x80) {
            partial_ = partial_ << 6 | (byte & 0x3f);
            if (--missing_ == 0) characters += finished();
            continue;
        }
        if (missing_ > 0) characters += replacementCharacter;
        begin(byte, characters);
    }
    return characters;
}

void Utf8Decoder::begin(unsigned char byte, std::u32string& characters) {
    missing_ = byte >= 0xf8 ? 0 : (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
    partial_ = byte - leadingBits[missing_];
    smallest_ = smallestCharacter[missing_];
    if (missing_ == 0) characters += byte < 0x80 ? byte : replacementCharacter;
}

char32_t Utf8Decoder::finished() const {
    const bool surrogate = partial_ >= 0xd800 && partial_ < 0xe000;
    const bool valid = partial_ >= smallest_ && partial_ <= 0x10ffff && !surrogate;
    return valid ? partial_ : replacementCharacter;
}

std::string toUtf8(std::u32string_view characters) {
    std::string bytes;
    for (const char32_t character : characters) {
        int following = 3;
        while (character < smallestCharacter[following])
            --following;
        bytes += static_cast<char>(leadingBits[following] | character >> (6 * following));
        while (following-- > 0)
            bytes += static_cast<char>(0x80 | (character >> (6 * following) & 0x3f));
    }
    return bytes;
}

} // namespace statewalk::vt
