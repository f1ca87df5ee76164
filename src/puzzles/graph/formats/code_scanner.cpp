#include "puzzles/graph/formats/code_scanner.h"

#include "text/csv_reader.h"
#include "text/message.h"
#include "text/scanner.h"
#include "text/strings.h"

#include <QString>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace statewalk::graph {
namespace {

/// A word processor curls the quotation marks of code that is pasted into it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> codeQuotes{
    {{R"(""")", R"(""")"},
     {"'''", "'''"},
     {"\"", "\""},
     {"'", "'"},
     {"“", "”"},
     {"‘", "’"},
     {"’", "’"}}};

bool isCodeDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isCodeLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           isCodeDigit(letter) || letter == '_' || letter == '.' || (letter & 0x80) != 0;
}

/// A sign belongs to a word only in a number, such as -2 or 1e-3.
std::size_t lengthOfCodeWord(std::string_view text) {
    const bool number = isCodeDigit(text[0]) || text[0] == '-';
    std::size_t length = 0;
    for (; length < text.size(); ++length) {
        if (isCodeLetter(text[length])) continue;
        const bool signMayCome = length == 0 || (number && (text[length - 1] | 0x20) == 'e');
        const bool sign = text[length] == '-' || text[length] == '+';
        const char after = length + 1 < text.size() ? text[length + 1] : ' ';
        if (!signMayCome || !sign || (!isCodeDigit(after) && after != '.')) break;
    }
    return length;
}

/// The code in an escape such as \u00e9, if the text begins with one.
std::optional<char16_t> unicodeEscapeAt(std::string_view text) {
    if (text.size() < 6 || !text.starts_with("\\u")) return {};
    unsigned code = 0;
    const char* end = text.data() + 6;
    if (std::from_chars(text.data() + 2, end, code, 16).ptr != end) return {};
    return static_cast<char16_t>(code);
}

} // namespace

bool CodeToken::is(std::string_view lowerCaseText) const {
    if (kind == Kind::Mark) return text == lowerCaseText;
    return kind == Kind::Word && text.size() == lowerCaseText.size() &&
           lowerCase(text) == lowerCaseText;
}

CodeToken CodeScanner::take() {
    return std::exchange(next_, scan());
}

bool CodeScanner::skip(std::string_view text) {
    if (!next_.is(text)) return false;
    take();
    return true;
}

void CodeScanner::expect(std::string_view mark) {
    if (!skip(mark)) refuseNext(quote(mark));
}

void CodeScanner::refuseNext(const std::string& wanted) const {
    refuseLine(next_.line, atEnd()
                               ? say("The text ends where %1 should come.", wanted)
                               : say("%1 stands where %2 should come.", quote(next_.text), wanted));
}

std::string_view CodeScanner::consume(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
}

void CodeScanner::skipSpaceAndComments() {
    for (;;) {
        consume(rest_.find_first_not_of(" \t\n"));
        if (rest_.starts_with('#') || rest_.starts_with('%') || rest_.starts_with("//")) {
            consume(rest_.find('\n'));
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos)
                refuseLine(line_, say("A comment is opened but never closed."));
            consume(end + 2);
        } else {
            return;
        }
    }
}

CodeToken CodeScanner::scan() {
    using Kind = CodeToken::Kind;
    const int lastLine = line_;
    skipSpaceAndComments();
    const int line = line_;
    if (rest_.empty()) return {Kind::End, "", lastLine};
    for (const auto& [opening, closing] : codeQuotes)
        if (rest_[0] == opening[0] && rest_.starts_with(opening)) {
            consume(opening.size());
            return {Kind::Quoted, takeQuoted(closing), line};
        }
    if (rest_.starts_with('<')) return {Kind::Quoted, takeHtml(), line};
    if (const std::size_t length = lengthOfCodeWord(rest_); length > 0)
        return {Kind::Word, std::string(consume(length)), line};
    const bool arrow = rest_.starts_with("->") || rest_.starts_with("--");
    return {Kind::Mark, std::string(consume(arrow ? 2 : 1)), line};
}

std::string CodeScanner::takeQuoted(std::string_view closing) {
    const int line = line_;
    const std::string stops{closing[0], '\\'};
    std::string text;
    while (!rest_.starts_with(closing)) {
        if (rest_.empty()) refuseLine(line, say("A quotation mark is opened but never closed."));
        if (rest_.starts_with('\\'))
            text += takeEscape();
        else
            text += consume(rest_.find_first_of(stops, 1));
    }
    consume(closing.size());
    return text;
}

std::string CodeScanner::takeEscape() {
    QString letters; // some letters take two escapes
    while (const auto code = unicodeEscapeAt(rest_)) {
        const bool control = *code < ' ' || (*code >= 0x80 && *code < 0xa0);
        letters += control ? QChar(' ') : QChar(*code);
        consume(6);
    }
    if (!letters.isEmpty()) return letters.toStdString();
    const std::string_view escape = consume(2);
    if (escape == "\\n" || escape == "\\l" || escape == "\\r") return "\n";
    if (escape == "\\\n") return "";
    const bool plain = escape.size() == 2 && escape.find_first_of("\\\"'/", 1) == 1;
    return std::string(escape.substr(plain ? 1 : 0));
}

/// A label of DOT such as <<b>A</b>>, without its tags.
std::string CodeScanner::takeHtml() {
    const int line = line_;
    std::string text;
    for (int depth = 0;;) {
        if (rest_.empty()) refuseLine(line, say("The mark < is never closed."));
        if (lowerCase(rest_.substr(0, 3)) == "<br" && depth == 1) text += '\n';
        const char letter = consume(1)[0];
        if (letter == '<')
            ++depth;
        else if (letter == '>' && --depth == 0)
            return text;
        else if (letter != '>' && depth == 1)
            text += letter;
    }
}

void expectShallow(int depth, int line) {
    if (depth > Brackets::deepest)
        refuseLine(line,
                   say("The nesting here is deeper than the limit of %1.", Brackets::deepest));
}

} // namespace statewalk::graph
