#include "text/strings.h"

namespace statewalk {

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return lowered;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown;
    for (const unsigned char byte : text) {
        const bool continuesCharacter = (byte & 0xc0) == 0x80;
        if (shown.size() >= longest && !continuesCharacter) return '"' + shown + "...\"";
        shown += byte < ' ' || byte == 0x7f ? '?' : static_cast<char>(byte);
    }
    return '"' + shown + '"';
}

} // namespace statewalk
