#pragma once

#include "puzzles/graph/formats/list_lines.h"

namespace statewalk::graph {

/// The smallest unit of a text in Python, JSON or DOT.
struct CodeToken {
    /// A word is a bare name or a number. A mark is one character of punctuation, -> or --.
    enum class Kind { Word, Quoted, Mark, End };

    Kind kind = Kind::End;
    std::string text; ///< without quotation marks and escapes
    int line = 0;

    [[nodiscard]] bool isName() const { return kind == Kind::Word || kind == Kind::Quoted; }
    /// Whether it is this mark or this bare word, ignoring letter case.
    [[nodiscard]] bool is(std::string_view lowerCaseText) const;
};

/// Splits Python, JSON or DOT into tokens, and skips comments. Its functions throw InputError.
class CodeScanner {
public:
    /// `code` holds the whole text, and the number of its first line.
    explicit CodeScanner(Line code) : rest_(code.text), line_(code.number), next_(scan()) {}

    [[nodiscard]] const CodeToken& peek() const { return next_; }
    [[nodiscard]] bool atEnd() const { return next_.kind == CodeToken::Kind::End; }
    CodeToken take();
    /// Takes the next token if it is this mark or word, and returns whether it did.
    bool skip(std::string_view text);
    void expect(std::string_view mark);
    /// Says that `wanted` should stand where the next token does.
    [[noreturn]] void refuseNext(const std::string& wanted) const;

private:
    CodeToken scan();
    void skipSpaceAndComments();
    std::string_view consume(std::size_t bytes);
    std::string takeQuoted(std::string_view closing);
    std::string takeEscape();
    std::string takeHtml();

    std::string_view rest_;
    int line_;
    CodeToken next_;
};

/// Refuses brackets or elements that lie too deep inside each other.
void expectShallow(int depth, int line);

} // namespace statewalk::graph
