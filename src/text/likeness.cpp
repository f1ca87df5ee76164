#include "text/likeness.h"

#include "text/strings.h"

#include <algorithm>

namespace statewalk {

std::vector<std::string_view> firstLinesOf(std::string_view text) {
    constexpr std::size_t mostLines = 100;
    constexpr std::size_t mostOfALine = 2'000; // bytes
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < mostLines) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = trimmed(line.substr(0, std::min(line.find_first_of("#%"), mostOfALine)));
        if (!line.empty()) lines.push_back(line);
    }
    return lines;
}

std::vector<std::string_view> numbersIn(std::string_view line) {
    constexpr std::string_view digits = "0123456789";
    const auto isSmallLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (std::ranges::count_if(lowerCase(line), isSmallLetter) > 1) return {}; // one may be a blank
    std::vector<std::string_view> numbers;
    for (auto at = line.find_first_of(digits); at != std::string_view::npos;) {
        const std::size_t end = line.find_first_not_of(digits, at);
        numbers.push_back(line.substr(at, end - at));
        at = line.find_first_of(digits, end);
    }
    return numbers;
}

} // namespace statewalk
