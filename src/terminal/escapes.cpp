#include "terminal/escapes.h"

#include "text/utf8.h"

namespace statewalk::vt {

std::string moveTo(int row, int column) {
    return "\x1b[" + std::to_string(row) + ';' + std::to_string(column) + 'H';
}

std::string moveLeft(int columns) {
    return columns > 0 ? "\x1b[" + std::to_string(columns) + 'D' : ""; // a VT100 reads 0 as 1
}

std::string harmless(std::string_view text) {
    std::u32string characters = Utf8Decoder().decode(text);
    for (char32_t& character : characters)
        if (isControl(character)) character = '?';
    return toUtf8(characters);
}

std::string withCarriageReturns(std::string_view bytes) {
    std::string translated;
    for (const char byte : bytes) {
        if (byte == '\n') translated += '\r';
        translated += byte;
    }
    return translated;
}

} // namespace statewalk::vt
