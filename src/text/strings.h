#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace statewalk {

/// Converts A to Z to lower case and changes nothing else, whatever the locale.
std::string lowerCase(std::string_view text);

/// The text without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// Makes a user's text safe to show in a message: in quotes, shortened, without control characters.
std::string quote(std::string_view text);

/// Joins the items with `separator` between them. `write` turns an item into text.
template <class Items, class Write = std::identity>
std::string join(const Items& items, std::string_view separator, Write write = {}) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text.append(before).append(std::invoke(write, item));
        before = separator;
    }
    return text;
}

} // namespace statewalk
