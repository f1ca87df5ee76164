#pragma once

#include "text/numbers.h"

#include <initializer_list>
#include <string>
#include <string_view>

namespace statewalk {

namespace detail {
std::string translate(const char* sentence);
std::string fillIn(std::string_view pattern, std::initializer_list<std::string> values);

inline std::string toText(std::string_view text) {
    return std::string(text);
}
inline std::string toText(double number) {
    return writeNumber(number);
}
} // namespace detail

/// A sentence for people, with %1 to %9 filled in. The layers without Qt word every message
/// through here, as whole sentences, so that there is one place to translate them.
template <class... Values>
std::string say(const char* pattern, const Values&... values) {
    return detail::fillIn(detail::translate(pattern), {detail::toText(values)...});
}

/// Marks a pattern for translators, where say() is called on it later.
constexpr const char* sayLater(const char* pattern) {
    return pattern;
}

/// Set it before the first say(), and before any thread starts: the catalog keeps its titles.
using Translator = std::string (*)(const char* sentence);
void setTranslator(Translator translator);

/// "1 move", "8 moves".
std::string sayMoves(double count);

} // namespace statewalk
