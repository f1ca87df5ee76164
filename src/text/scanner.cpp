#include "text/scanner.h"

#include "text/csv_reader.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <optional>
#include <utility>

namespace statewalk {
namespace {

struct Spelling {
    std::string_view typed;
    std::string_view meant;
};

constexpr auto spellings = std::to_array<Spelling>({
    {" ", " "},      {"\"", " "},   {"'", " "},   {"`", " "},   {"‘", " "},   {"’", " "},
    {"“", " "},      {"”", " "},    {"„", " "},   {"«", " "},   {"»", " "},   {"\u200c", " "},
    {"\u200d", " "}, {"-->", "->"}, {"->", "->"}, {"=>", "->"}, {"–>", "->"}, {"—>", "->"},
    {"→", "->"},     {"⇒", "->"},   {"➔", "->"},  {"‐", "-"},   {"‑", "-"},   {"–", "-"},
    {"—", "-"},      {"−", "-"},    {"×", "x"},   {"，", ","},  {"；", ";"},  {"•", "*"},
    {"□", "_"},      {"·", "."},    {"│", "|"},
});

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isAscii(char byte) {
    return (byte & 0x80) == 0;
}

char lowered(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

std::optional<Spelling> spellingAt(std::string_view text) {
    for (const Spelling& spelling : spellings)
        if (text[0] == spelling.typed[0] && text.starts_with(spelling.typed)) return spelling;
    return {};
}

/// Every character beyond ASCII that is no known mark counts as a letter.
bool startsWithLetter(std::string_view text) {
    const char first = lowered(text[0]);
    return isAscii(first) ? first >= 'a' && first <= 'z' : !spellingAt(text);
}

} // namespace

bool Token::is(std::string_view lowerCaseText) const {
    return std::ranges::equal(text, lowerCaseText, {}, lowered);
}

bool Token::isOneOf(std::initializer_list<std::string_view> texts) const {
    return std::ranges::any_of(texts, [&](std::string_view candidate) { return is(candidate); });
}

bool Token::isMarkIn(std::string_view marks) const {
    return text.size() == 1 && marks.find(text[0]) != std::string_view::npos;
}

int Token::number() const {
    int value = std::numeric_limits<int>::max(); // which from_chars leaves alone on overflow
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

void refuse(const Token& place, const std::string& why) {
    if (place.line == 0) throw InputError(say("Character %1: %2", place.column, why));
    throw InputError(say("Line %1, character %2: %3", place.line, place.column, why));
}

Scanner::Scanner(std::string_view text)
    : rest_(text), line_(text.find('\n') == std::string_view::npos ? 0 : 1), next_(scan()) {}

Token Scanner::take() {
    return std::exchange(next_, scan());
}

bool Scanner::skip(std::initializer_list<std::string_view> texts) {
    const bool found = next_.isOneOf(texts);
    if (found) take();
    return found;
}

void Scanner::skipMarks(std::string_view marks) {
    while (next_.isMarkIn(marks))
        take();
}

std::string_view Scanner::consume(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    column_ += std::ranges::count_if(taken, [](char byte) { return (byte & 0xc0) != 0x80; });
    return taken;
}

bool Scanner::skipWhitespace() {
    const std::size_t before = rest_.size();
    while (!rest_.empty()) {
        if (rest_[0] == '%' || (rest_[0] == '#' && cellErrorAt(rest_) == 0)) {
            consume(rest_.find('\n'));
            break;
        }
        const auto spelling = spellingAt(rest_);
        if (!spelling || spelling->meant != " ") break;
        consume(spelling->typed.size());
    }
    return rest_.size() != before;
}

Token Scanner::scan() {
    const bool spaced = skipWhitespace() || column_ == 1;
    Token token{.line = line_, .column = column_, .spaced = spaced};
    if (rest_.empty()) return token;

    std::size_t length = 1;
    if (rest_[0] == '\n') {
        token.kind = Token::Kind::LineEnd;
    } else if (isDigit(rest_[0])) {
        token.kind = Token::Kind::Number;
        length = std::ranges::find_if_not(rest_, isDigit) - rest_.begin();
    } else if (startsWithLetter(rest_)) {
        token.kind = Token::Kind::Word;
        while (length < rest_.size() && startsWithLetter(rest_.substr(length)))
            ++length;
    } else {
        token.kind = Token::Kind::Mark;
        length = std::max(length, cellErrorAt(rest_));
    }

    const auto spelling = spellingAt(rest_);
    token.text = consume(spelling ? spelling->typed.size() : length);
    if (spelling) token.text = spelling->meant;
    if (token.kind == Token::Kind::LineEnd) {
        ++line_;
        column_ = 1;
    }
    return token;
}

bool Brackets::note(const Token& token) {
    if (token.isMarkIn(opening)) {
        if (std::ssize(open_) == deepest)
            refuse(token, say("The brackets are nested more than %1 deep.", deepest));
        open_.push_back(token);
        return true;
    }
    if (!token.isMarkIn(closing)) return false;
    if (open_.empty()) refuse(token, say("This %1 closes no bracket.", quote(token.text)));
    if (opening.find(open_.back().text) != closing.find(token.text))
        refuse(token, say("This %1 does not match the %2 before it.", quote(token.text),
                          quote(open_.back().text)));
    open_.pop_back();
    return true;
}

void Brackets::expectAllClosed() const {
    if (!open_.empty())
        refuse(open_.back(), say("This %1 is never closed.", quote(open_.back().text)));
}

} // namespace statewalk
