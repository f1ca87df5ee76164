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

/// Translates a sentence for the user, and replaces %1 to %9 in it with the values. Code that does
/// not use Qt builds every message with this function, as a whole sentence, so that all can be
/// translated.
template <class... Values>
std::string say(const char* pattern, const Values&... values) {
    return detail::fillIn(detail::translate(pattern), {detail::toText(values)...});
}

/// Marks a sentence for translation without translating it yet. Pass the result to say() later.
constexpr const char* sayLater(const char* pattern) {
    return pattern;
}

/// A function that returns an English sentence in the user's language.
using Translator = std::string (*)(const char* sentence);
/// Chooses the function that say() translates with. Call it before any thread starts and before the
/// first say(), because some translated text, such as the puzzles' titles, is cached.
void setTranslator(Translator translator);

/// A number of moves in words: "1 move", "8 moves".
std::string sayMoves(double count);

} // namespace statewalk
