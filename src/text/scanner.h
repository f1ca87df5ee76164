#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace statewalk {

/// The smallest unit of a text: a number, a word, a line end, or a "mark", which is one character
/// of punctuation. A tab is a mark too, because it may separate cells.
struct Token {
    enum class Kind { Number, Word, Mark, LineEnd, End };

    Kind kind = Kind::End;
    std::string_view text;
    int line = 0; ///< counted from 1; 0 if the whole text is one line
    int column = 0;
    bool spaced = true; ///< whether a space or a quotation mark comes before the token

    [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
    [[nodiscard]] bool isWord() const { return kind == Kind::Word; }
    [[nodiscard]] bool endsLine() const { return kind == Kind::LineEnd || kind == Kind::End; }
    /// Whether the token has this text, ignoring letter case.
    [[nodiscard]] bool is(std::string_view lowerCaseText) const;
    [[nodiscard]] bool isOneOf(std::initializer_list<std::string_view> texts) const;
    /// Whether the token is one of the characters in `marks`.
    [[nodiscard]] bool isMarkIn(std::string_view marks) const;
    /// The value of a number token, or the largest int if the value is larger.
    [[nodiscard]] int number() const;
};

using Tokens = std::vector<Token>;

/// Throws an InputError that begins with the token's line and column.
[[noreturn]] void refuse(const Token& place, const std::string& why);

/// A tokenizer for text that comes from decodeText(). It skips spaces, quotation marks, and
/// comments that begin with # or %. A word processor's dashes and arrows come out as "-" and "->".
/// To look ahead, copy the scanner. The text must outlive the scanner and its tokens.
class Scanner {
public:
    explicit Scanner(std::string_view text);

    [[nodiscard]] const Token& peek() const { return next_; }
    [[nodiscard]] bool atEnd() const { return next_.kind == Token::Kind::End; }
    Token take();
    /// Takes the next token if it has one of these texts, and returns whether it did.
    bool skip(std::initializer_list<std::string_view> texts);
    /// Takes tokens for as long as they are among the characters in `marks`.
    void skipMarks(std::string_view marks);

private:
    Token scan();
    bool skipWhitespace();
    std::string_view consume(std::size_t bytes);

    std::string_view rest_;
    int line_;
    int column_ = 1;
    Token next_;
};

/// A checker that brackets match and are not nested too deeply. Its functions throw InputError.
class Brackets {
public:
    static constexpr int deepest = 64;
    static constexpr std::string_view opening = "([{";
    static constexpr std::string_view closing = ")]}";

    /// Checks the next token of the text, and returns whether it is a bracket.
    bool note(const Token& token);
    void expectAllClosed() const;
    /// Whether the innermost open bracket is "(".
    [[nodiscard]] bool insideRound() const { return !open_.empty() && open_.back().is("("); }

private:
    Tokens open_;
};

} // namespace statewalk
