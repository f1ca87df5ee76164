#include "text/message.h"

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
