#include "text/strings.h"

#include "text/utf8.h"

#include <QString>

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
    constexpr std::size_t longest = 40; // bytes
    std::string shown;
    // The text may not have been decoded, as with a word of the command line.
    for (const char32_t character :
         QString::fromUtf8(text.substr(0, 4 * longest)).toStdU32String()) {
        if (shown.size() >= longest) return '"' + shown + "...\"";
        shown += vt::isControl(character) ? "?" : vt::toUtf8({&character, 1});
    }
    return '"' + shown + '"';
}

} // namespace statewalk
