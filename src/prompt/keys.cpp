#include "prompt/keys.h"

#include <map>
#include <utility>

namespace statewalk::prompt {
namespace {

using enum Key::Kind;

constexpr char32_t escape = 0x1b;
constexpr std::size_t longestSequence = 8;

/// Terminals spell keys in more than one way. Sequences are listed without their "ESC [".
std::optional<Key> keySpelt(const std::u32string& spelling) {
    static const std::map<std::u32string, Key::Kind> keys{
        {U"\r", Enter},  {U"\n", Enter},    {U"\b", Backspace},   {U"\x7f", Backspace},
        {U"\x01", Home}, {U"\x05", End},    {U"\x03", Interrupt}, {U"\x04", EndOfInput},
        {U"A", Up},      {U"B", Down},      {U"C", Right},        {U"D", Left},
        {U"H", Home},    {U"1~", Home},     {U"F", End},          {U"4~", End},
        {U"3~", Delete}, {U"\x15", Escape},
    };
    const auto key = keys.find(spelling);
    if (key == keys.end()) return {};
    return Key{key->second};
}

} // namespace

std::vector<Key> KeyReader::read(std::string_view bytes) {
    if (bytes == "\x1b") return {{Escape}};
    std::vector<Key> keys;
    for (const char32_t character : decoder_.decode(bytes))
        if (const auto key = take(character)) keys.push_back(*key);
    return keys;
}

std::optional<Key> KeyReader::take(char32_t character) {
    if (std::exchange(previous_, character) == '\r' && character == '\n') return {};
    if (vt::isControl(character) && character != '\t') {
        sequence_.assign(character == escape ? 1 : 0, escape);
        return keySpelt({character});
    }
    if (sequence_.size() == 1 && character != '[' && character != 'O') sequence_.clear();
    return sequence_.empty() ? Key{Character, character} : continueSequence(character);
}

std::optional<Key> KeyReader::continueSequence(char32_t character) {
    const bool last = sequence_.size() > 1 && character >= '@';
    if (sequence_.size() < longestSequence) sequence_ += character;
    if (!last) return {};
    return keySpelt(std::exchange(sequence_, U"").substr(2));
}

} // namespace statewalk::prompt
