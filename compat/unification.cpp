#include "text/terms.h"

#include <algorithm>
#include <cctype>

namespace statewalk {

std::string substitute(std::string_view term, const Bindings& bindings) {
    const auto inWord = [](unsigned char letter) { return letter == '_' || std::isalnum(letter); };
    std::string result;
    while (!term.empty()) {
        const auto length = std::ranges::find_if_not(term, inWord) - term.begin();
        const std::string token(term.substr(0, std::max<std::size_t>(length, 1)));
        const auto bound = bindings.find(token);
        result += bound == bindings.end() ? token : bound->second;
        term.remove_prefix(token.size());
    }
    return result;
}

bool match(const std::string& pattern, const std::string& value, Bindings& bindings) {
    if (pattern == "_" || pattern == value) return true;
    if (variablesIn(pattern) == std::vector{pattern})
        return bindings.try_emplace(pattern, value).first->second == value;

    const auto wanted = takeApart(pattern);
    const auto found = takeApart(value);
    if (!wanted || !found || wanted->name != found->name) return false;
    return std::ranges::equal(
        wanted->arguments, found->arguments,
        [&](const auto& part, const auto& valuePart) { return match(part, valuePart, bindings); });
}

} // namespace statewalk
