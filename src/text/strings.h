#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace statewalk {

/// Lowers A to Z and nothing else, whatever the locale.
std::string lowerCase(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Somebody's text, made safe for a message: in quotes, cut short, without control characters.
std::string quote(std::string_view text);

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
