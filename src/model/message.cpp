#include "model/message.h"

#include <array>
#include <charconv>

namespace statewalk {
namespace {
Translator translatorInUse = nullptr;
} // namespace

void setTranslator(Translator translator) {
    translatorInUse = translator;
}

std::string detail::translate(const char* sentence) {
    return translatorInUse ? translatorInUse(sentence) : sentence;
}

std::string writeNumber(double number) {
    std::array<char, 320> digits{}; // room for the largest double, written in full
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       std::chars_format::fixed, 5);
    std::string text(digits.data(), written.ptr);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string writeCount(double count) {
    std::string text = writeNumber(count);
    if (text.find_first_not_of("0123456789") != std::string::npos) return text;
    for (int gap = static_cast<int>(text.size()) - 3; gap > 0; gap -= 3)
        text.insert(gap, ",");
    return text;
}

std::string detail::fillIn(std::string_view pattern, std::initializer_list<std::string> values) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool marked = pattern[i] == '%' && i + 1 < pattern.size();
        const auto index = static_cast<std::size_t>(marked ? pattern[i + 1] - '1' : -1);
        if (index < values.size()) {
            text += values.begin()[index];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string sayMoves(double count) {
    return count == 1 ? say("1 move") : say("%1 moves", writeCount(count));
}

} // namespace statewalk
